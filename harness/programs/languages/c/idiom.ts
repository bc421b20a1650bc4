/** How a repair is written in C and in C++. */
import type { Idiom } from '../../../source/syntax.ts';
import { assetText } from '../../toolchain/builder.ts';

const FORMATS: Readonly<Record<string, string>> = { char: 'c', float: 'f', double: 'f', long: 'ld' };
const QUICK = ['-O0', '-fno-diagnostics-show-caret'];

export const C_IDIOM: Idiom = {
  isTyped: true,
  widest: 'long long',
  print: (literal) => `printf(${literal.replaceAll('%', '%%')});`,
  printLine: (name, type) =>
    `printf("%${(Object.hasOwn(FORMATS, type) && FORMATS[type]) || 'd'}\\n", ${name});`,
  // One dialect is tried, since edits that do not compile are usual here.
  switchIn: () => ({
    call: 'antlion_at',
    before: assetText('c', 'switch.h'),
    flags: [...QUICK, '-std=gnu17'],
  }),
};

export const CPP_IDIOM: Idiom = {
  ...C_IDIOM,
  print: (literal) => `std::cout << ${literal};`,
  printLine: (name) => `std::cout << ${name} << "\\n";`,
  switchIn: (...source) => ({ ...C_IDIOM.switchIn(...source), flags: [...QUICK, '-std=gnu++2a'] }),
};
