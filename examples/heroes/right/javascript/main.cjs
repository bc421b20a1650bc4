// Heroes, under other readings than the engine's: four directions, the front unit of each row, and one queue.
const [[task], ...lines] = require('node:fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map((word) => (/^\d+$/.test(word) ? Number(word) : word)));

const counted = (rows) => [rows.length, ...rows.map((row) => row.join(' '))];

function preset([budget], ...offers) {
  const worth = ([, health, attack, cost]) => (attack + health) / cost;
  const army = [];
  let left = budget;
  for (const [type, , , cost] of offers.sort((one, other) => worth(other) - worth(one))) {
    for (let count = 0; count < 11 && cost <= left; count++, left -= cost) {
      // 10 and 63 have no common factor, so no cell comes twice.
      const cell = (10 * army.length) % 63;
      army.push([type, cell % 3, Math.floor(cell / 3)]);
    }
  }
  return counted(army);
}

function targets([side], _count, ...units) {
  const front = new Map();
  for (const [x, y, state] of units) {
    if (state === 'alive') front.set(y, Math[side === 'left' ? 'max' : 'min'](x, front.get(y) ?? x));
  }
  return counted([...front].map(([y, x]) => [x, y]));
}

function path(start, goal, _count, ...units) {
  const closed = new Set([start, ...units.filter((unit) => unit[2] === 'alive')].map(([x, y]) => 21 * x + y));
  const ways = [[start]];
  for (const way of ways) {
    const [x, y] = way.at(-1);
    if (x === goal[0] && y === goal[1]) return counted(way);
    for (const [toX, toY] of [
      [x - 1, y],
      [x, y + 1],
      [x + 1, y],
      [x, y - 1],
    ]) {
      if (toX < 0 || toX > 26 || toY < 0 || toY > 20 || closed.has(21 * toX + toY)) continue;
      closed.add(21 * toX + toY);
      ways.push([...way, [toX, toY]]);
    }
  }
  return [0];
}

const AIMS = {
  first: (enemies) => enemies[0],
  last: (enemies) => enemies.at(-1),
  weakest: (enemies) => enemies.toSorted((one, other) => one.health - other.health)[0],
  strongest: (enemies) => enemies.toSorted((one, other) => other.attack - one.attack)[0],
  none: () => undefined,
  self: (_enemies, unit) => unit,
};

function battle([players], ...rows) {
  const units = rows.map(([, health, attack, , , aim], index) => {
    const name = index < players ? `P${index + 1}` : `C${index - players + 1}`;
    return { name, health, attack, aim };
  });
  const enemiesOf = (letter) => units.filter(({ name, health }) => name[0] !== letter && health > 0);
  const queue = units.toReversed().sort((one, other) => other.attack - one.attack);
  const events = [];
  let anyHit = true;
  while (anyHit && enemiesOf('P').length > 0 && enemiesOf('C').length > 0) {
    anyHit = false;
    // The last round is played out, and null targets are not logged. The rules allow both.
    for (const unit of queue) {
      if (unit.health <= 0) continue;
      const target = AIMS[unit.aim](enemiesOf(unit.name[0]), unit);
      events.push(`attack ${unit.name} ${target?.name ?? 'none'}`);
      if (target) events.push(`log ${unit.name} ${target.name}`);
      if (!target || target === unit) continue;
      target.health -= unit.attack;
      anyHit = true;
    }
  }
  return [...events, 'end'];
}

console.log({ preset, targets, path, battle }[task](...lines).join('\n'));
