/** How a repair is written in JavaScript. */
import type { Idiom } from '../../../source/syntax.ts';
import { assetText } from '../../toolchain/builder.ts';

export const IDIOM: Idiom = {
  print: (literal) => `process.stdout.write(${literal});`,
  printLine: (name) => `console.log(${name});`,
  switchIn({ name, text }) {
    const code = assetText('javascript', 'switch.cjs');
    const isModule = /\.mjs$/i.test(name) || /^(import|export)[ {*]/m.test(text);
    const imported = `${code.replace("require('node:fs')", 'antlionFs')}import antlionFs from 'node:fs';\n`;
    return { call: 'antlionAt', after: isModule ? imported : code };
  },
};
