// Wrong on purpose: one random number decides both deaths in a fight. Every log that it writes is legal.
const ROWS = `
.c......f. ....c...f. ........f. ..c..f..S. ..c..f..s.
c.......f. ...c....s. ..c....s.. .c.c..f... .c.c.f....
.g......f. ..g....... cgc....... c.g.c..f.. g...c..S..
c.......f. .c......f. cccc....S. ..c...f.s. .c.c.s....
.c......f. c.......f. .......... ..c..f.... ..c.....f.`;
const SYMBOL = 'cccccccssSfffffg';
const SHAPE = { c: [0], g: [0], f: [0, 1], s: [0, 10, 1, 11], S: [0, 10, 1, 11] };
const DIES = { c: { S: 70, s: 60, f: 15 }, g: { S: 50, s: 10, f: 70 }, S: { c: 15, g: 5 } };
Object.assign(DIES, { s: { c: 10, g: 70 }, f: { c: 80, g: 10 } });

/** The top-left cell of each living slot, as 10 * y + x. */
const cellOf = new Map();
const dead = [];

const numbered = () => [...dead, ...[...Array(16).keys()].filter((slot) => !dead.includes(slot))];
const risk = (slot, other) => DIES[SYMBOL[slot]][SYMBOL[other]] ?? 0;
const alive = (symbols) => [...cellOf.keys()].filter((slot) => symbols.includes(SYMBOL[slot])).length;
const footprint = (slot, cell) => SHAPE[SYMBOL[slot]].map((offset) => cell + offset);

function setUp(level) {
  const map = ROWS.trim()
    .split('\n')
    .flatMap((row) => [...row.split(' ')[level]]);
  for (const [slot, symbol] of [...SYMBOL].entries()) {
    const cell = map.indexOf(symbol);
    if (cell >= 0) cellOf.set(slot, cell);
    map[cell] = '.';
  }
}

function aim(slot, dx, dy) {
  const now = footprint(slot, cellOf.get(slot));
  const freeX = now.every((cell) => (cell % 10) + dx >= 0 && (cell % 10) + dx < 10);
  const freeY = now.every((cell) => cell + 10 * dy >= 0 && cell + 10 * dy < 50);
  const to = now[0] + (freeX ? dx : 0) + (freeY ? 10 * dy : 0);
  const holders = (cell) =>
    [...cellOf.keys()].filter((each) => footprint(each, cellOf.get(each)).includes(cell));
  return (
    (freeX || freeY) && {
      to,
      other: footprint(slot, to)
        .flatMap(holders)
        .find((each) => each !== slot),
    }
  );
}

function obeys(line) {
  const fields = /^-?\d+ (\d+) (-?\d+) (-?1|0) (-?1|0) (true|false) (true|false)$/.exec(line);
  const slot = fields && numbered()[fields[1]];
  const step = cellOf.has(slot) && aim(slot, Number(fields[3]), Number(fields[4]));
  if (!step || numbered().indexOf(step.other) !== Number(fields[2])) return false;
  if (line.includes('true') && risk(slot, step.other) === 0) return false;
  if (step.other === undefined) cellOf.set(slot, step.to);
  if (fields[5] === 'true') dead.push(slot);
  if (fields[6] === 'true') dead.push(step.other);
  for (const gone of dead) cellOf.delete(gone);
  return true;
}

function judge(log) {
  const level = /^-?\d+ ([0-4])$/.exec(log[0])?.[1];
  if (level) setUp(level);
  const bad = log.findIndex((line, index) => (index === 0 ? !level : !obeys(line)));
  if (bad >= 0) return `illegal line ${bad + 1}`;
  const result = alive('cg') ? (alive('fsS') ? 'unfinished' : 'good wins') : 'evil wins';
  const units = [...cellOf].map(([slot, cell]) => `\n${SYMBOL[slot]} ${cell % 10} ${Math.floor(cell / 10)}`);
  return `${result} ${alive('cg')} ${alive('fsS')}${units.join('')}`;
}

function fight(seed, log) {
  let state = BigInt(seed);
  const roll = (sides) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % sides;
  };
  judge(log);
  while (alive('cg') && alive('fsS')) {
    const [slot, dx, dy] = [[...cellOf.keys()][roll(cellOf.size)], roll(3) - 1, roll(3) - 1];
    const { other } = aim(slot, dx, dy);
    const luck = roll(100);
    const flags =
      other === undefined ? 'false false' : `${luck < risk(slot, other)} ${luck < risk(other, slot)}`;
    const line = `0 ${numbered().indexOf(slot)} ${numbered().indexOf(other)} ${dx} ${dy} ${flags}`;
    if (obeys(line)) log.push(line);
  }
  return log.join('\n');
}

const lines = require('node:fs').readFileSync(0, 'utf8').trim().split('\n');
console.log(lines[0].startsWith('battle') ? fight(lines.shift().slice(7), lines) : judge(lines));
