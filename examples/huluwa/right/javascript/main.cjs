// Huluwa, both tasks. In a battle, a unit picked at random acts next.
const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');

const MAPS = [
  '.c......f.c.......f..g......f.c.......f..c......f.',
  '....c...f....c....s...g........c......f.c.......f.',
  '........f...c....s..cgc.......cccc....S...........',
  '..c..f..S..c.c..f...c.g.c..f....c...f.s...c..f....',
  '..c..f..s..c.c.f....g...c..S...c.c.s......c.....f.',
];
const PERCENT = { cS: [70, 15], cs: [60, 10], cf: [15, 80], gS: [50, 5], gs: [10, 70], gf: [70, 10] };

/** The game's own list: a unit's number is its position in it. */
function unitsOf(level) {
  const units = [...'cccccccssSfffffg'].map((symbol) => ({
    symbol,
    good: 'cg'.includes(symbol),
    width: 'cg'.includes(symbol) ? 1 : 2,
    height: 'sS'.includes(symbol) ? 2 : 1,
  }));
  [...MAPS[level]].forEach((symbol, cell) => {
    const unit = units.find((each) => each.symbol === symbol && !each.alive);
    if (unit) Object.assign(unit, { alive: true, x: cell % 10, y: Math.floor(cell / 10) });
  });
  return units;
}

function look(units, unit, dx, dy) {
  const offX = unit.x + dx < 0 || unit.x + dx + unit.width > 10;
  const offY = unit.y + dy < 0 || unit.y + dy + unit.height > 5;
  if (offX && offY) return undefined;
  const [x, y] = [unit.x + (offX ? 0 : dx), unit.y + (offY ? 0 : dy)];
  for (let cell = 0; cell < unit.width * unit.height; cell++) {
    const [atX, atY] = [x + Math.floor(cell / unit.height), y + (cell % unit.height)];
    const holds = (u) => atX >= u.x && atX < u.x + u.width && atY >= u.y && atY < u.y + u.height;
    const b = units.findIndex((other) => other.alive && other !== unit && holds(other));
    if (b >= 0) return { b, enemy: units[b].good !== unit.good };
  }
  return { b: -1, x, y };
}

/** False if the line is illegal. */
function play(units, line) {
  if (!/^-?\d+ \d+ -?\d+( (-1|0|1)){2}( (true|false)){2}$/.test(line)) return false;
  const [, a, b, dx, dy, ...flags] = line.split(' ').map((word) => JSON.parse(word));
  const seen = units[a]?.alive && look(units, units[a], dx, dy);
  if (!seen || seen.b !== b || (flags.includes(true) && !seen.enemy)) return false;
  if (b < 0) Object.assign(units[a], { x: seen.x, y: seen.y });
  for (const unit of [units[a], units[b]].filter((_, index) => flags[index])) {
    units.splice(units.indexOf(unit), 1);
    units.splice(units.filter((each) => each.dead).length, 0, unit);
    Object.assign(unit, { alive: false, dead: true });
  }
  return true;
}

function count(units, good) {
  return units.filter((unit) => unit.alive && unit.good === good).length;
}

function replay([header, ...lines]) {
  if (!/^-?\d+ [0-4]$/.test(header)) return ['illegal line 1'];
  const units = unitsOf(header.at(-1));
  const bad = lines.findIndex((line) => !play(units, line));
  if (bad >= 0) return [`illegal line ${bad + 2}`];
  const [good, evil] = [count(units, true), count(units, false)];
  const living = units.filter((unit) => unit.alive).map(({ symbol, x, y }) => `${symbol} ${x} ${y}`);
  return [`${good === 0 ? 'evil wins' : evil === 0 ? 'good wins' : 'unfinished'} ${good} ${evil}`, ...living];
}

/** Whole numbers below a bound, cut from hashes of the seed and a counter. */
function diceOf(seed) {
  let [block, used] = [undefined, 0];
  return (bound) => {
    if (used % 16 === 0) block = createHash('sha512').update(`${seed} ${used}`).digest();
    return Math.floor((block.readUInt32LE(4 * (used++ % 16)) / 2 ** 32) * bound);
  };
}

function battle(below, log) {
  const units = unitsOf(log[0].at(-1));
  for (const line of log.slice(1)) play(units, line);
  while (count(units, true) > 0 && count(units, false) > 0) {
    const living = units.filter((unit) => unit.alive);
    const [unit, dx, dy] = [living[below(living.length)], below(3) - 1, below(3) - 1];
    const seen = look(units, unit, dx, dy);
    if (!seen) continue;
    const [own, theirs] = [unit.symbol, units[seen.b]?.symbol];
    const risks = PERCENT[own + theirs] ?? PERCENT[theirs + own]?.toReversed() ?? [0, 0];
    log.push([0, units.indexOf(unit), seen.b, dx, dy, ...risks.map((risk) => below(100) < risk)].join(' '));
    play(units, log.at(-1));
  }
  return log;
}

const input = readFileSync(0, 'utf8').trimEnd().split('\n');
const [word, seed] = input[0].split(' ');
console.log((word === 'battle' ? battle(diceOf(seed), input.slice(1)) : replay(input)).join('\n'));
