import type { Regression } from '../../corpus/replay.ts';
import { plural, printable } from '../../text.ts';
import type { FamilyCount } from '../../verify/counters.ts';
import type { Counterexample, Verification } from '../../verify/verify.ts';

const WIDTH = 110;

function block(title: string, text: string): string[] {
  return [
    `  ${title}:`,
    ...text
      .trimEnd()
      .split('\n')
      .map((line) => `    ${line}`),
  ];
}

function familyLines({ id, rule, cases, counters }: FamilyCount): string[] {
  const lines: string[] = [];
  for (const counter of Object.entries(counters).map(([name, count]) => `${name} ${count}`)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + counter.length + 2 <= WIDTH)
      lines[lines.length - 1] = `${last}; ${counter}`;
    else lines.push(`      ${counter}`);
  }
  return [`  ${id} (${rule}): ${plural(cases, 'case')}`, ...lines];
}

export function regressionText({ path, input, stored, actual }: Regression): string {
  const lines = [
    `REGRESSION ${path}`,
    ...block('input', input),
    ...block('stored answer', stored),
    ...block('engine', actual),
  ];
  return printable(`${lines.join('\n')}\n`);
}

function failureLines(
  { property, rule, reason, input, expected, actual, readings }: Counterexample,
  saved?: string,
): string[] {
  const pins = Object.entries(readings).map((pin) => ` with ${pin.join('=')}`);
  return [
    `FAILED ${property}${rule === null ? '' : ` (rule ${rule})`}${pins.join('')}: ${reason}`,
    ...block('input', input),
    ...(expected === null ? [] : block('oracle', expected)),
    ...block('engine', actual),
    ...(saved === undefined ? [] : [`  saved as ${saved}`]),
  ];
}

/** `saved` has the corpus file of each failure. */
export function verifyText(found: Verification, saved: readonly (string | undefined)[]): string {
  const held = found.properties.filter((id) => !found.failures.some(({ property }) => property === id));
  const totals = [
    `${plural(found.replayed, 'saved case')} replayed`,
    `${plural(found.cases, 'case')} generated`,
    ...(found.exhaustive === null ? [] : [`${plural(found.exhaustive, 'case')} in the exhaustive run`]),
    `${held.length} of ${plural(found.properties.length, 'property', 'properties')} hold`,
  ];
  const lines = [
    `${found.game}, seed ${found.seed}`,
    ...found.families.flatMap(familyLines),
    `  hold: ${held.join(', ') || 'none'}`,
    ...found.starved.map((counter) => `STARVED ${counter}`),
    ...found.regressions.map((regression) => regressionText(regression).trimEnd()),
    ...found.failures.flatMap((failure, index) => failureLines(failure, saved[index])),
    `${found.game}: ${found.ok ? 'ok' : 'FAILED'}. ${totals.join(', ')}.`,
  ];
  return printable(`${lines.join('\n')}\n`);
}
