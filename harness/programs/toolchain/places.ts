/** Finds where a program may look for its input and put its output, from the string literals in its source. */
import { posix } from 'node:path';
import type { Contract } from '../../model/program.ts';
import { replaceTokens } from '../../source/code.ts';
import type { ParsedSource } from '../../source/tokens.ts';

/** Paths in the working folder, each with the words that the source has for it. */
export interface Places {
  readonly inputs: ReadonlyMap<string, string>;
  readonly outputs: ReadonlyMap<string, string>;
}

const QUOTED = /^(\w*(["'`]))(.{1,240})\2$/;
const DATA_FILE = /^[^\s%*?<>|{}][^%*?<>|{}]*\.(txt|in|out|dat|ans|inp)$/i;
const OUTPUT_NAME = /out|res|ans/i;
const USUAL_NAME = /^(in|out)|input|output/i;
const OUTSIDE = /^([/\\]|[A-Za-z]:[/\\]|\.\.[/\\])/;
const PERSONAL_FOLDER = /^(\/(home|Users)\/|[A-Za-z]:[/\\])[^.]*$/;
const MAX_PLACES = 16;

const fileNameOf = (path: string): string => path.split(/[/\\]/).at(-1) as string;
const unescaped = (literal: string): string => literal.replaceAll('\\\\', '\\');
const staysInside = (path: string): boolean => !/^(\.\.(\/|$)|\/)/.test(path) && !path.includes('\0');

export function looksLikeOutput(path: string): boolean {
  return OUTPUT_NAME.test(fileNameOf(path)) && !/input/i.test(fileNameOf(path));
}

/** A path on the author's machine cannot be served as it is, so the compiled copy gets one in the working folder. */
function relocated(path: string, before: string | undefined, contract: Contract): string | undefined {
  const name = fileNameOf(path);
  const named = name === contract.inputFile || name === contract.outputFile;
  const isFile = named || (DATA_FILE.test(name) && USUAL_NAME.test(name));
  const continuesAnother =
    (before === '+' || before === ',') && !/^(\/(home|Users)\/|[A-Za-z]:|\.\.)/.test(path);
  if (!OUTSIDE.test(path) || continuesAnother || !(isFile || PERSONAL_FOLDER.test(path))) return undefined;
  return `elsewhere/${path.replace(/[/\\]+/g, '/').replace(/[^\w/.-]|\.\./g, '_')}`.replace('//', '/');
}

function placesOf(literals: ReadonlyMap<string, string>, contract: Contract): Places {
  const files = [...literals].filter(([path]) => DATA_FILE.test(path));
  const folders = [...literals].filter(([path]) => /^(src|[\w./-]*\w\/|elsewhere\/[^.]*)$/.test(path));
  const usual = files.filter(([path]) => USUAL_NAME.test(fileNameOf(path)) && !/.[/\\]/.test(path));
  const joined = folders
    .slice(0, MAX_PLACES)
    .flatMap(([folder, words]) =>
      usual
        .slice(0, MAX_PLACES)
        .map(
          ([path]) =>
            [`${folder}/${fileNameOf(path)}`, `${words.replace(/[/\\]$/, '')}/${fileNameOf(path)}`] as const,
        ),
    );
  const [inputs, outputs] = [new Map<string, string>(), new Map<string, string>()];
  for (const [literal, words] of [...files, ...joined]) {
    const path = posix.normalize(literal.replace(/^\/+/, ''));
    if (!staysInside(path) || path === contract.inputFile || path === contract.outputFile) continue;
    const places = looksLikeOutput(path) || fileNameOf(path) === contract.outputFile ? outputs : inputs;
    if (places.size < MAX_PLACES && !places.has(path)) places.set(path, words);
  }
  return { inputs, outputs };
}

/** The places that the sources name, and the sources with paths from another machine moved into reach. */
export function findPlaces<Parsed extends ParsedSource>(
  sources: readonly Parsed[],
  contract: Contract,
): { sources: Parsed[]; places: Places } {
  const literals = new Map<string, string>();
  const moved = sources.map((source) =>
    replaceTokens(source, ({ kind, text }, at) => {
      const [, opening, quote, body] = (kind === 'literal' && QUOTED.exec(text)) || [];
      if (body === undefined) return undefined;
      const path = unescaped(body);
      const inside = relocated(path, source.tokens[at - 1]?.text, contract);
      literals.set(inside ?? path.replace(/^\$?\{[^}]*\}/, ''), path);
      return inside && `${opening}${inside}${quote}`;
    }),
  );
  return { sources: moved, places: placesOf(literals, contract) };
}
