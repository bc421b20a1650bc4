/** How a repair is written in Java. */
import type { Idiom } from '../../../../source/syntax.ts';
import { assetText } from '../../../toolchain/builder.ts';

/** Only the place of each error, so that all of them fit in what is kept of the messages. */
const PLACES_ONLY = ['-Xmaxerrs', '500', '-XDdiags.layout=%f:%l:%p', '-XDdiags.formatterOptions=-source'];

export const IDIOM: Idiom = {
  maths: 'Math.',
  isTyped: true,
  widest: 'long',
  print: (literal) => `System.out.print(${literal});`,
  printLine: (name) => `System.out.println(${name});`,
  switchIn: (_source, number) => ({
    call: `AntlionSwitch${number}.at`,
    after: assetText('java', 'Switch.java').replace('AntlionSwitch', `$&${number}`),
    flags: PLACES_ONLY,
  }),
};
