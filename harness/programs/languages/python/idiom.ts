/** How a repair is written in Python. */
import type { Idiom } from '../../../source/syntax.ts';
import { assetText } from '../../toolchain/builder.ts';

export const IDIOM: Idiom = {
  maths: '',
  indents: true,
  print: (literal) => `print(${literal}, end="")`,
  printLine: (name) => `print(${name})`,
  switchIn: () => ({ call: 'antlion_at', before: assetText('python', 'switch.py') }),
};
