// The V8 context that cases run in. A new one costs more than most cases do, so the language's own objects are put
// back as they were, and the context is replaced only where that cannot be done. Looking into them all would take a third
// of a case's time. So what a case sets lasts on a method, and on an object that its text gives no sign of reaching.
const vm = require('node:vm');

const isObject = (value) => Object(value) === value;

/** What has no global name, and is reached only through a value. */
const NAMELESS = `[Int8Array, Int8Array.prototype, [].keys(), [].keys().__proto__, new Map().keys(), new Set().keys(),
  ''[Symbol.iterator](), function* () {}.prototype].map(Object.getPrototypeOf)`;
/** `RegExp.$1` and its like tell of the last match. */
const FORGET_MATCH = new vm.Script('/^/.test("")');
/** The ways to an object other than by its name. */
const INDIRECT = /[pP]roto|constructor(?!\s*\()|\b(eval|Function|global(This)?(?!\.))\b/;

class Original {
  constructor(object) {
    this.object = object;
    this.prototype = Object.getPrototypeOf(object);
    this.keys = Reflect.ownKeys(object);
    this.properties = this.keys.map((key) => Object.getOwnPropertyDescriptor(object, key));
  }

  /** False if the object cannot be made what it was. */
  putBack() {
    const { object, keys, properties } = this;
    if (!Object.isExtensible(object) || Object.getPrototypeOf(object) !== this.prototype) return false;
    const now = Reflect.ownKeys(object);
    // A new key may come before the old ones, but those keep their order unless one was deleted.
    let at = 0;
    for (const key of now) {
      if (key === keys[at]) at++;
      else if (!Reflect.deleteProperty(object, key)) return false;
    }
    return at === keys.length && keys.every((key, index) => this.putBackProperty(key, properties[index]));
  }

  putBackProperty(key, property) {
    const { value, get, set, writable, enumerable, configurable } = Object.getOwnPropertyDescriptor(
      this.object,
      key,
    );
    const isSame =
      Object.is(value, property.value) &&
      get === property.get &&
      set === property.set &&
      writable === property.writable &&
      enumerable === property.enumerable &&
      configurable === property.configurable;
    return isSame || Reflect.defineProperty(this.object, key, property);
  }
}

function newRealm(addGlobals) {
  // An ordinary global object: behind Node's usual stand-in, each use of `Math` or `Map` is a call out of the script.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const names = Object.getOwnPropertyNames(context);
  const named = names.map((name) => context[name]);
  const objects = [...named, ...named.map((each) => each?.prototype), ...vm.runInContext(NAMELESS, context)];
  addGlobals(context);
  const originals = new Map(objects.filter(isObject).map((each) => [each, new Original(each)]));
  // A variable that is not declared lands on the first, and a key from the input can lead to the others.
  const inReach = new Set([context, context.Object, context.Object.prototype]);
  return { context, originals, byName: new Map(names.map((name, at) => [name, named[at]])), inReach };
}

let realm;

/** To be told each text before it first runs in the present context. */
function expectText(text) {
  const { originals, byName, inReach } = realm;
  const named = text.match(/[\w$]+/g)?.map((word) => byName.get(word)) ?? [];
  for (const each of INDIRECT.test(text) ? originals.keys() : named) if (isObject(each)) inReach.add(each);
}

function cleanContext(addGlobals) {
  const isClean = realm && [...realm.inReach].every((each) => realm.originals.get(each).putBack());
  if (isClean) FORGET_MATCH.runInContext(realm.context);
  else realm = newRealm(addGlobals);
  return realm.context;
}

module.exports = { cleanContext, expectText };
