export type Check = 'colour' | 'type' | 'position' | 'duplicate' | 'cell';

const LISTED: readonly Check[] = ['colour', 'type', 'position', 'duplicate', 'cell'];

/** The order of the checks within one insect line, for each value of the reading `line-errors`. */
const CHECK_ORDERS = new Map<string, readonly Check[]>([
  ['any', LISTED],
  ['listed', LISTED],
  ['position-first', ['colour', 'position', 'type', 'duplicate', 'cell']],
  ['cell-first', ['colour', 'type', 'position', 'cell', 'duplicate']],
  ['position-and-cell-first', ['colour', 'position', 'type', 'cell', 'duplicate']],
]);

/** Whether a word of the input stands for a name, for each value of the reading `letter-case`. */
const SPELLINGS = new Map<string, (word: string, name: string) => boolean>([
  ['exact', (word, name) => word === name],
  ['ignored', (word, name) => word.toLowerCase() === name.toLowerCase()],
]);

export interface Settings {
  readonly order: readonly Check[];
  readonly spells: (word: string, name: string) => boolean;
}

export function settingsOf(readings: Readonly<Record<string, string>>): Settings {
  const order = CHECK_ORDERS.get(readings['line-errors'] ?? 'listed');
  const spells = SPELLINGS.get(readings['letter-case'] ?? 'exact');
  if (!order || !spells) throw new Error(`unknown reading in ${JSON.stringify(readings)}`);
  return { order, spells };
}
