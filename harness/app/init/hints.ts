/** What the text of a solution gives away. A wrong hint costs a poor name or an error at once, never a verdict. */
import type { Description } from '../../assignments/description/schema.ts';
import type { Hints } from '../../formats/infer/infer.ts';

const COMMENTS = /("(?:[^"\\\n]|\\.)*")|\/\*[\s\S]*?\*\/|(?<=^|[\s;])\/\/ .*|^\s*#\s.*/gm;
const READS = [
  /\bscanf\s*\(\s*"(?!%c")[^"\n]*"\s*,([^;)]*)/,
  /\bcin\s*>>([^;)]*)/,
  /\b(?:fgets\s*\(|getline\s*\(\s*(?:std::)?cin\s*,)\s*(\w+)/,
  /\b(\w{1,40})(?:\[\w+\]){0,2} ?= ?[\w.(]{1,60}\.(?:next\w*|readLine)\(/,
  /^[ \t]*([\w, ]{1,80})=.{0,80}\b(?:input|readline)\(/,
];
const READ = new RegExp(READS.map(({ source }) => source).join('|'), 'gm');
const TO_END =
  /(?:while|for)\b.{0,80}(?:EOF\s*\)|hasNext|scanf|cin\s*>>|getline|fgets|readLine|\bin (?:sys\.stdin|fileinput))|stdin\.read(?:lines)?\(|EOFError/;
const FILE = `["']([\\w-]+\\.\\w{1,5})["']`;
const WRITES = new RegExp(
  `open\\s*\\(\\s*${FILE}\\s*,\\s*["'][wa]|(?:ofstream\\s+\\w+|Writer|PrintStream|OutputStream|writeFileSync)\\s*\\(\\s*(?:new File\\s*\\(\\s*)?${FILE}`,
);
const OPENS = new RegExp(
  `(?:open|ifstream\\s+\\w+|File|FileReader|InputStream|readFileSync|Path\\.of|Paths\\.get)\\s*\\(\\s*${FILE}`,
  'g',
);

export interface SourceHints extends Hints {
  readonly files?: Description['files'];
  /** It computes in single precision. */
  readonly usesFloat?: boolean;
}

export function hintsIn(sources: readonly string[]): SourceHints {
  const code = sources.join('\n').replace(COMMENTS, '$1');
  const targets = [...code.matchAll(READ)].flatMap((found) => found.slice(1).join('').split(/,|>>/));
  const output = WRITES.exec(code)?.slice(1).join('');
  const input = [...code.matchAll(OPENS)].map(([, name]) => name).find((name) => name !== output);
  return {
    names: [...new Set(targets.flatMap((target) => /[a-z_]\w*/i.exec(target)?.[0] ?? []))],
    keywords: code.match(/(?<=["'])\p{L}+(?=["'])/gu) ?? [],
    readsToEnd: TO_END.test(code),
    readsLines: /fgets|getline|nextLine|readLine|[!=]= ?'\\n'|= ?input\(\)$/m.test(code),
    usesFloat: /\bfloat\s+\w/.test(code),
    ...((input ?? output) && { files: { input, output } }),
  };
}
