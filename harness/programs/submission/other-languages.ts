/** Programs that Antlion cannot run by itself. */
import { extensionOf } from '../../source/source.ts';
import type { SubmittedFile } from './files.ts';

const EXTENSIONS: Readonly<Record<string, string>> = {
  Ada: 'adb',
  Assembly: 'asm s',
  'C#': 'cs',
  Clojure: 'clj',
  D: 'd',
  Dart: 'dart',
  Elixir: 'ex exs',
  Erlang: 'erl',
  'F#': 'fs fsx',
  Fortran: 'f f90 f95',
  Go: 'go',
  Groovy: 'groovy',
  Haskell: 'hs',
  Julia: 'jl',
  Kotlin: 'kt',
  Lisp: 'lisp',
  Lua: 'lua',
  'MATLAB or Objective-C': 'm',
  Nim: 'nim',
  OCaml: 'ml',
  Pascal: 'pas pp dpr',
  'Perl or Prolog': 'pl',
  PHP: 'php',
  PowerShell: 'ps1',
  R: 'r',
  Racket: 'rkt',
  Ruby: 'rb',
  Rust: 'rs',
  Scala: 'scala',
  Scheme: 'scm',
  Swift: 'swift',
  TypeScript: 'ts mts',
  'Visual Basic': 'vb bas',
  Zig: 'zig',
  'a Jupyter notebook': 'ipynb',
  'the shell': 'sh',
};

const LANGUAGE_OF = new Map(
  Object.entries(EXTENSIONS).flatMap(([language, all]) => all.split(' ').map((each) => [each, language])),
);

/** About the largest such source, if it is larger than `bytes`: a smaller one is a helper of the program. */
export function otherLanguageAmong(files: readonly SubmittedFile[], bytes: number): string | undefined {
  const languageOf = ({ name }: SubmittedFile): string | undefined =>
    LANGUAGE_OF.get(extensionOf(name.replace(/\.txt$/i, '')));
  const [largest] = files
    .filter((file) => file.bytes > bytes && languageOf(file))
    .sort((a, b) => b.bytes - a.bytes);
  return (
    largest &&
    `${largest.name} seems to be written in ${languageOf(largest)}, which Antlion runs only with --cmd.`
  );
}
