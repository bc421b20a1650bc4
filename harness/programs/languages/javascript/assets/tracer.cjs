// Gives the probes of instrument.ts their meaning for one run, and writes its trace in the form of running/trace.ts.
// A probe hands back the operand that it was given, and calls nothing of the program's.
const fs = require('node:fs');
const { isMap, isProxy, isSet } = require('node:util').types;

const [LESS, EQUAL, GREATER] = [1, 2, 4];
/** A place in the code has this many sites, for the members of a collection. */
const WIDTH = 64;
const [MAX_MEMBERS, MAX_PAIRS, MAX_TEXT, TEXT_BYTES] = [16, 4, 200, 64];
/** How many members a place looks at in one run. One with a value written out gets more, since that may turn up late. */
const [LOOKS, FIXED_LOOKS] = [400, 50_000];
const { ANTLION_TRACE, ANTLION_STEPS } = process.env;

const isNumber = (value) => typeof value === 'number' || typeof value === 'bigint';
const cut = (text) => Buffer.from(text).subarray(0, TEXT_BYTES);

/** Nothing for a large collection. */
function membersOf(collection, limit, byKey) {
  if (typeof collection !== 'object' || collection === null || isProxy(collection)) return undefined;
  if (Array.isArray(collection)) return byKey || collection.length > limit ? undefined : collection;
  const kind = isSet(collection) ? Set : isMap(collection) && Map;
  if (kind && !byKey) {
    const isSmall = Reflect.get(kind.prototype, 'size', collection) <= limit;
    return isSmall ? [...kind.prototype.keys.call(collection)] : undefined;
  }
  const keys = byKey && !ArrayBuffer.isView(collection) ? Object.keys(collection) : undefined;
  return keys?.length <= limit ? keys : undefined;
}

class Place {
  /** Left operands that wait for their right ones. There are several in a recursion. */
  waiting = [];
  subject = undefined;
  looks = 0;
}

class Tracer {
  counts = new Uint32Array(1024);

  /** `stop` ends the run. Should the program catch what it throws, the next probe calls it again. */
  constructor(stop, steps = Number(ANTLION_STEPS)) {
    this.stop = stop;
    this.budget = steps;
    this.reset();
  }

  reset() {
    this.steps = this.budget;
    this.chance = 20_240_229;
    this.counts.fill(0);
    this.places = [];
    /** By site: the orders, the smallest gap, and its two operands. */
    this.numbers = new Map();
    /** By site: the pairs, each with its order. */
    this.texts = new Map();
  }

  install(global) {
    Object.defineProperty(global, '$antlionTracer', { value: this, configurable: true });
    // Chance too has to give the same trace for the same input.
    global.Math.random = () => {
      this.chance = (this.chance * 48_271) % 2_147_483_647;
      return this.chance / 2_147_483_647;
    };
    return this;
  }

  hit(site) {
    if (--this.steps < 0) this.stop();
    if (site >= this.counts.length) {
      const counts = new Uint32Array(2 * site);
      counts.set(this.counts);
      this.counts = counts;
    }
    this.counts[site]++;
  }

  place(index) {
    this.places[index] ??= new Place();
    return this.places[index];
  }

  left(index, value) {
    this.place(index).waiting.push(value);
    return value;
  }

  /** The right operand of `===` and its like. */
  equals(index, value) {
    this.pair(index * WIDTH, this.places[index].waiting.pop(), value);
    return value;
  }

  /** The right operand of `<` and its like. */
  orders(index, value) {
    const left = this.places[index].waiting.pop();
    if (typeof left === 'string' && typeof value === 'string' && left.length === 1 && value.length === 1)
      this.noteNumbers(index * WIDTH, left.charCodeAt(0), value.charCodeAt(0));
    else this.pair(index * WIDTH, left, value);
    return value;
  }

  subject(index, value) {
    this.place(index).subject = value;
    return value;
  }

  label(index, at, value) {
    this.pair(index * WIDTH + (at % WIDTH), this.places[index].subject, value);
    return value;
  }

  /** The argument of a method that searches its left operand. */
  sought(index, method, isFixed, value) {
    const owner = this.places[index].waiting.pop();
    if (typeof owner !== 'string') this.members(index, value, owner, isFixed, method === 'key');
    else if (typeof value === 'string') {
      const isMatch =
        method === 'localeCompare'
          ? owner === value
          : owner[method.endsWith('With') ? method : 'includes'](value);
      this.noteTexts(index * WIDTH, owner, value, isMatch);
    }
    return value;
  }

  /** The right operand of `in`. */
  holder(index, isFixed, value) {
    this.members(index, this.places[index].waiting.pop(), value, isFixed, true);
    return value;
  }

  key(index, table, value) {
    this.members(index, value, table, true, true);
    return value;
  }

  members(index, sought, collection, isFixed, byKey) {
    const place = this.place(index);
    const isText = typeof sought === 'string';
    const looks = isFixed && !isText ? FIXED_LOOKS : LOOKS;
    if (place.looks > looks || !(isText || isNumber(sought))) return;
    const members = membersOf(collection, isFixed ? WIDTH : MAX_MEMBERS, byKey);
    place.looks += members ? members.length + 1 : looks / 8;
    // What a program has gathered is in no lasting order, so its numbers share a site.
    for (let at = 0; at < members?.length; at++)
      this.pair(index * WIDTH + (isFixed || isText ? at : 0), sought, members[at]);
  }

  pair(site, left, right) {
    if (typeof left === 'number' && typeof right === 'number') this.noteNumbers(site, left, right);
    else if (typeof left === 'string' && typeof right === 'string')
      this.noteTexts(site, left, right, left === right);
    // `==` and `<` read a text as a number, and so does a look-up by key.
    else if ([left, right].every((each) => isNumber(each) || (typeof each === 'string' && each !== '')))
      this.noteNumbers(site, Number(left), Number(right));
  }

  noteNumbers(site, left, right) {
    const distance = Math.abs(left - right);
    if (!Number.isFinite(distance)) return;
    const order = left < right ? LESS : left > right ? GREATER : EQUAL;
    const gap = distance || Number.POSITIVE_INFINITY;
    const known = this.numbers.get(site);
    if (!known) this.numbers.set(site, { orders: order, gap, left, right });
    else {
      known.orders |= order;
      if (gap < known.gap) [known.gap, known.left, known.right] = [gap, left, right];
    }
  }

  noteTexts(site, left, right, isMatch) {
    if (left.length > MAX_TEXT || right.length > MAX_TEXT) return;
    const pairs = this.texts.get(site) ?? this.texts.set(site, []).get(site);
    if (pairs.length < MAX_PAIRS && !pairs.some((pair) => pair.left === left && pair.right === right))
      pairs.push({ site, order: isMatch ? EQUAL : LESS, left, right });
  }

  bytes() {
    const texts = [...this.texts.values()].flat();
    const bytes = Buffer.allocUnsafe(
      16 + 8 * this.counts.length + 24 * this.numbers.size + 138 * texts.length,
    );
    let at = 16;
    const words = (first, second) => bytes.writeUInt32LE(second, bytes.writeUInt32LE(first, at));
    for (let site = 0; site < this.counts.length; site++)
      if (this.counts[site] > 0) at = words(site, this.counts[site]);
    const hitCount = (at - 16) / 8;
    for (const [site, { orders, left, right }] of this.numbers)
      at = bytes.writeDoubleLE(right, bytes.writeDoubleLE(left, words(site, orders)));
    for (const { site, order, left, right } of texts) {
      const both = [cut(left), cut(right)];
      at = words(site, order);
      for (const text of both) at = bytes.writeUInt8(text.length, at);
      for (const text of both) at += text.copy(bytes, at);
    }
    for (const [index, word] of [Number(this.steps < 0), hitCount, this.numbers.size, texts.length].entries())
      bytes.writeUInt32LE(word, 4 * index);
    return bytes.subarray(0, at);
  }

  save() {
    fs.writeFileSync(ANTLION_TRACE, this.bytes(), { flag: 'r+' });
  }
}

module.exports = { Tracer };
