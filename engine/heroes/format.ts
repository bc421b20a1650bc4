import { printLines } from '../print.ts';
import type { Bounds, Point } from '../vocabulary.ts';
import { samePoint } from '../vocabulary.ts';
import { WordReader } from '../word-reader.ts';
import {
  AIMS,
  type Battle,
  type Case,
  COLUMNS,
  cellText,
  FIRST_COLUMN,
  type Fighter,
  HEIGHT,
  LIMITS,
  type Offer,
  type Path,
  type Preset,
  type Side,
  TASKS,
  type Targets,
  TYPES,
  type Unit,
  WIDTH,
} from './vocabulary.ts';

class CaseReader extends WordReader {
  /** The line that took each cell. */
  private readonly taken = new Map<number, number>();

  figures(): Omit<Offer, 'cost'> {
    return {
      type: this.among(0, 'the type', TYPES),
      health: this.within(1, 'the health', LIMITS.figure),
      attack: this.within(2, 'the attack', LIMITS.figure),
    };
  }

  /** In an army's columns, or without a side anywhere on the field. */
  cell(index: number, side?: Side): Point {
    const least = side ? FIRST_COLUMN[side] : 0;
    const x = this.within(index, 'x', { least, most: least + (side ? COLUMNS : WIDTH) - 1 });
    return { x, y: this.within(index + 1, 'y', { least: 0, most: HEIGHT - 1 }) };
  }

  claim(cell: Point): Point {
    const key = cell.y * WIDTH + cell.x;
    const line = this.taken.get(key);
    if (line) this.fail(`the cell ${cellText(cell)} is taken by line ${line}`);
    this.taken.set(key, this.line);
    return cell;
  }

  units(count: Bounds, side?: Side): Unit[] {
    return Array.from({ length: this.nextNumber('the number of units', count) }, () => {
      this.expect(3, 'a unit (x y alive, or x y dead)');
      const { x, y } = this.claim(this.cell(0, side));
      return { x, y, alive: this.among(2, 'the state', ['alive', 'dead']) === 'alive' };
    });
  }
}

function readPreset(reader: CaseReader): Preset {
  const budget = reader.nextNumber('the budget', LIMITS.budget);
  const offers: Offer[] = [];
  while (offers.length < TYPES.length) {
    reader.expect(4, 'a type (Type Health Attack Cost)');
    const offer = { ...reader.figures(), cost: reader.within(3, 'the cost', LIMITS.figure) };
    if (offers.some(({ type }) => type === offer.type)) reader.fail(`${offer.type} is listed twice`);
    offers.push(offer);
  }
  return { task: 'preset', budget, offers };
}

function readTargets(reader: CaseReader): Targets {
  const side = reader.nextWord('the army under attack', ['left', 'right']);
  return { task: 'targets', side, units: reader.units(LIMITS.army, side) };
}

function readPath(reader: CaseReader): Path {
  reader.expect(2, 'the attacker (x y)');
  const attacker = reader.claim(reader.cell(0));
  reader.expect(2, 'the target (x y)');
  const target = reader.cell(0);
  if (!samePoint(target, attacker)) reader.claim(target);
  return { task: 'path', attacker, target, units: reader.units(LIMITS.bystanders) };
}

function readArmy(reader: CaseReader, side: Side, length: number): Fighter[] {
  return Array.from({ length }, () => {
    reader.expect(6, 'a unit (Type Health Attack x y Aim)');
    const { type, health, attack } = reader.figures();
    const { x, y } = reader.claim(reader.cell(3, side));
    return { type, health, attack, x, y, aim: reader.among(5, 'the aim', AIMS) };
  });
}

function readBattle(reader: CaseReader): Battle {
  reader.expect(2, 'the sizes of the two armies');
  const players = reader.within(0, "the size of the player's army", LIMITS.army);
  const computers = reader.within(1, "the size of the computer's army", LIMITS.army);
  const player = readArmy(reader, 'right', players);
  return { task: 'battle', player, computer: readArmy(reader, 'left', computers) };
}

const READERS = { preset: readPreset, targets: readTargets, path: readPath, battle: readBattle };

/** Throws `InputError` for text outside the rules. */
export function parse(text: string): Case {
  const reader = new CaseReader(text);
  const instance = READERS[reader.nextWord('the task', TASKS)](reader);
  reader.expectEnd();
  return instance;
}

function unitLines(units: readonly Unit[]): (string | number)[] {
  return [units.length, ...units.map((unit) => `${cellText(unit)} ${unit.alive ? 'alive' : 'dead'}`)];
}

function caseLines(instance: Case): (string | number)[] {
  switch (instance.task) {
    case 'preset':
      return [
        instance.budget,
        ...instance.offers.map(({ type, health, attack, cost }) => `${type} ${health} ${attack} ${cost}`),
      ];
    case 'targets':
      return [instance.side, ...unitLines(instance.units)];
    case 'path':
      return [cellText(instance.attacker), cellText(instance.target), ...unitLines(instance.units)];
    case 'battle':
      return [
        `${instance.player.length} ${instance.computer.length}`,
        ...[...instance.player, ...instance.computer].map(
          (unit) => `${unit.type} ${unit.health} ${unit.attack} ${cellText(unit)} ${unit.aim}`,
        ),
      ];
  }
}

export function print(instance: Case): string {
  return printLines([instance.task, ...caseLines(instance)]);
}
