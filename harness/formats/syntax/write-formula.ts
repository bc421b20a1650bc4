/** A formula as a description has it, with no more brackets than it needs. */
import type { Formula } from '../format.ts';

const BINDING = [
  ['or'],
  ['and'],
  ['not'],
  ['=', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
  ['^'],
];

export function written(formula: Formula, around: number = 0): string {
  if (formula.kind === 'constant')
    return typeof formula.value === 'string' ? `"${formula.value}"` : `${formula.value}`;
  if (formula.kind === 'name') return formula.name;
  const { name } = formula;
  if (formula.kind === 'list')
    return `${name}(${[...formula.of, ...(formula.wanted ? [written(formula.wanted)] : [])].join(', ')})`;
  const binding = BINDING.findIndex((signs) => signs.includes(name));
  if (binding < 0) return `${name}(${formula.args.map((each) => written(each)).join(', ')})`;
  const [first, second] = formula.args as [Formula, Formula | undefined];
  const left = written(first, name === '^' ? binding + 1 : binding);
  const right = second && written(second, binding + 1);
  const text = !right
    ? `not ${left}`
    : name === '-' && left === '0'
      ? `-${right}`
      : left + (name === '^' ? name : ` ${name} `) + right;
  return binding < around ? `(${text})` : text;
}
