/** How a repair is written in JavaScript. */
import type { Source } from '../../../source/source.ts';
import type { Idiom } from '../../../source/syntax.ts';
import { assetText } from '../../toolchain/builder.ts';

export const isModule = ({ name, text }: Source): boolean =>
  /\.mjs$/i.test(name) || /^(import|export)[ {*]/m.test(text);

export const IDIOM: Idiom = {
  maths: 'Math.',
  print: (literal) => `process.stdout.write(${literal});`,
  printLine: (name) => `console.log(${name});`,
  switchIn(source) {
    const code = assetText('javascript', 'switch.cjs');
    const imported = `${code.replace("require('node:fs')", 'antlionFs')}import antlionFs from 'node:fs';\n`;
    return { call: 'antlionAt', after: isModule(source) ? imported : code };
  },
};
