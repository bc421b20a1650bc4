import { quoted } from '../input-error.ts';
import { WordReader } from '../word-reader.ts';
import {
  AIMS,
  type Battle,
  type Case,
  type Cell,
  COLUMNS,
  cellText,
  FIRST_COLUMN,
  type Fighter,
  HEIGHT,
  type Offer,
  type Path,
  type Preset,
  type Side,
  type Targets,
  TYPES,
  type Unit,
  WIDTH,
} from './vocabulary.ts';

const MOST_BUDGET = 1_000_000;
const MOST_FIGURE = 10_000;
const MOST_IN_ARMY = COLUMNS * HEIGHT;

class CaseReader extends WordReader {
  /** The line that took each cell. */
  private readonly taken = new Map<number, number>();

  within(index: number, what: string, least: number, most: number): number {
    const value = this.integer(index, what);
    if (value < least || value > most) this.fail(`${what} must be from ${least} to ${most}, not ${value}`);
    return value;
  }

  among<Word extends string>(index: number, what: string, words: readonly Word[]): Word {
    const word = this.word(index) as Word;
    if (!words.includes(word)) this.fail(`${what} must be one of ${words.join(', ')}, not ${quoted(word)}`);
    return word;
  }

  numberLine(what: string, most: number): number {
    this.expect(1, what);
    return this.within(0, what, 0, most);
  }

  wordLine<Word extends string>(what: string, words: readonly Word[]): Word {
    this.expect(1, what);
    return this.among(0, what, words);
  }

  figures(): Omit<Offer, 'cost'> {
    return {
      type: this.among(0, 'the type', TYPES),
      health: this.within(1, 'the health', 1, MOST_FIGURE),
      attack: this.within(2, 'the attack', 1, MOST_FIGURE),
    };
  }

  /** In an army's columns, or without a side anywhere on the field. */
  cell(index: number, side?: Side): Cell {
    const least = side ? FIRST_COLUMN[side] : 0;
    const x = this.within(index, 'x', least, least + (side ? COLUMNS : WIDTH) - 1);
    return { x, y: this.within(index + 1, 'y', 0, HEIGHT - 1) };
  }

  claim(cell: Cell): Cell {
    const key = cell.y * WIDTH + cell.x;
    const line = this.taken.get(key);
    if (line) this.fail(`the cell ${cellText(cell)} is taken by line ${line}`);
    this.taken.set(key, this.line);
    return cell;
  }

  units(most: number, side?: Side): Unit[] {
    return Array.from({ length: this.numberLine('the number of units', most) }, () => {
      this.expect(3, 'a unit (x y alive, or x y dead)');
      const { x, y } = this.claim(this.cell(0, side));
      return { x, y, alive: this.among(2, 'the state', ['alive', 'dead']) === 'alive' };
    });
  }
}

function readPreset(reader: CaseReader): Preset {
  const budget = reader.numberLine('the budget', MOST_BUDGET);
  const offers: Offer[] = [];
  while (offers.length < TYPES.length) {
    reader.expect(4, 'a type (Type Health Attack Cost)');
    const offer = { ...reader.figures(), cost: reader.within(3, 'the cost', 1, MOST_FIGURE) };
    if (offers.some(({ type }) => type === offer.type)) reader.fail(`${offer.type} is listed twice`);
    offers.push(offer);
  }
  return { task: 'preset', budget, offers };
}

function readTargets(reader: CaseReader): Targets {
  const side = reader.wordLine('the army under attack', ['left', 'right']);
  return { task: 'targets', side, units: reader.units(MOST_IN_ARMY, side) };
}

function readPath(reader: CaseReader): Path {
  reader.expect(2, 'the attacker (x y)');
  const attacker = reader.claim(reader.cell(0));
  reader.expect(2, 'the target (x y)');
  const target = reader.cell(0);
  if (cellText(target) !== cellText(attacker)) reader.claim(target);
  return { task: 'path', attacker, target, units: reader.units(WIDTH * HEIGHT - 2) };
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
  const players = reader.within(0, "the size of the player's army", 0, MOST_IN_ARMY);
  const computers = reader.within(1, "the size of the computer's army", 0, MOST_IN_ARMY);
  const player = readArmy(reader, 'right', players);
  return { task: 'battle', player, computer: readArmy(reader, 'left', computers) };
}

const READERS = { preset: readPreset, targets: readTargets, path: readPath, battle: readBattle };

/** Throws `InputError` for text outside the rules. */
export function parse(text: string): Case {
  const reader = new CaseReader(text);
  const subject = READERS[reader.wordLine('the task', Object.keys(READERS) as Case['task'][])](reader);
  reader.expectEnd('more lines than the case needs');
  return subject;
}

function unitLines(units: readonly Unit[]): (string | number)[] {
  return [units.length, ...units.map((unit) => `${cellText(unit)} ${unit.alive ? 'alive' : 'dead'}`)];
}

function linesOf(subject: Case): (string | number)[] {
  switch (subject.task) {
    case 'preset':
      return [
        subject.budget,
        ...subject.offers.map(({ type, health, attack, cost }) => `${type} ${health} ${attack} ${cost}`),
      ];
    case 'targets':
      return [subject.side, ...unitLines(subject.units)];
    case 'path':
      return [cellText(subject.attacker), cellText(subject.target), ...unitLines(subject.units)];
    case 'battle':
      return [
        `${subject.player.length} ${subject.computer.length}`,
        ...[...subject.player, ...subject.computer].map(
          (unit) => `${unit.type} ${unit.health} ${unit.attack} ${cellText(unit)} ${unit.aim}`,
        ),
      ];
  }
}

export function print(subject: Case): string {
  return `${[subject.task, ...linesOf(subject)].join('\n')}\n`;
}
