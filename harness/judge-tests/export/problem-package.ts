/** The ICPC problem package: the legacy version for Kattis and DOMjudge, and version 2025-09. */
import { createHash } from 'node:crypto';
import { parse as markdownToHtml } from 'marked';
import { stringify } from 'yaml';
import { type ExportRequest, type Files, merged, type TestBundle, textFile, under } from './bundle.ts';
import { validatorArgs, withIcpcHelpers } from './icpc-helpers.ts';
import { type Kit, readKit, whyChecked, withExample } from './kit.ts';
import { escapeLatex, toLatex } from './latex.ts';
import { testFiles } from './plain.ts';
import { type Solution, shippedText } from './programs.ts';

interface Layout {
  /** What this version adds to the tests, the solutions and the input validator. */
  files(request: ExportRequest, kit: Kit): Files;
  /** The file beside a test that says what it is for. */
  note(stem: string, purpose: string): Files;
  readonly wrapped: boolean;
}

/** From the tests, so that the same seed gives the same package and other tests another problem. */
function uuidOf({ game, tests }: ExportRequest): string {
  const hex = createHash('sha256')
    .update(JSON.stringify([game.name, tests.map(({ input }) => input)]))
    .digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

function latexStatement({ game }: ExportRequest, kit: Kit): string {
  return `\\problemname{${escapeLatex(game.title)}}\n\n${toLatex(kit.statement)}`;
}

/** DOMjudge shows the statement as it is, so it has to carry the examples itself. */
function htmlStatement({ game, tests }: ExportRequest, kit: Kit): string {
  const block = (text: string): string => textFile(text).replace(/^(?=.*\n)/gm, '    ');
  const examples = tests
    .filter(({ kind }) => kind === 'example')
    .map(
      ({ input, expected }, index) =>
        `## Example ${index + 1}\n\nInput:\n\n${block(input)}\nOutput:\n\n${block(expected)}`,
    );
  const title = game.title.replace(/[^\p{L}\p{N} ]/gu, (character) => `&#${character.codePointAt(0)};`);
  const body = markdownToHtml([kit.statement, ...examples].join('\n'), { async: false });
  return `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>${title}</title>\n<h1>${title}</h1>\n${body}</html>\n`;
}

function checkerFiles({ checker, outputValidator }: Kit): Files | undefined {
  return checker?.files ?? (outputValidator === undefined ? undefined : { 'validator.py': outputValidator });
}

function legacyFiles(request: ExportRequest, kit: Kit): Files {
  const { game, settings } = request;
  const checker = checkerFiles(kit);
  const [flags, args] = [kit.flags.join(' '), validatorArgs(kit).join(' ')];
  return {
    'problem.yaml': stringify({
      name: game.title,
      uuid: uuidOf(request),
      limits: { memory: settings.memoryLimit },
      ...(checker && { validation: 'custom' }),
      ...(flags && { validator_flags: flags }),
    }),
    'problem_statement/problem.en.tex': latexStatement(request, kit),
    ...under('output_validators/validator', checker ?? {}),
    ...(args && { 'data/testdata.yaml': stringify({ input_validator_flags: args }) }),
  };
}

const KATTIS: Layout = {
  files: legacyFiles,
  note: (stem, purpose) => ({ [`${stem}.desc`]: textFile(purpose) }),
  wrapped: true,
};

const DOMJUDGE: Layout = {
  ...KATTIS,
  files: (request, kit) => ({
    ...legacyFiles(request, kit),
    'domjudge-problem.ini': `timelimit = ${request.settings.timeLimit}\n`,
    'problem.html': htmlStatement(request, kit),
  }),
  wrapped: false,
};

const ICPC: Layout = {
  files(request, kit) {
    const { game, settings } = request;
    const args = Object.entries({
      input_validator_args: validatorArgs(kit),
      output_validator_args: kit.flags,
    }).filter(([, list]) => list.length > 0);
    const group = stringify(Object.fromEntries(args));
    return {
      'problem.yaml': stringify({
        problem_format_version: '2025-09',
        type: 'pass-fail',
        name: game.title,
        uuid: uuidOf(request),
        limits: { time_limit: Math.ceil(settings.timeLimit), memory: settings.memoryLimit },
      }),
      'statement/problem.en.tex': latexStatement(request, kit),
      ...under('output_validator', checkerFiles(kit) ?? {}),
      ...(args.length > 0 && { 'data/sample/test_group.yaml': group, 'data/secret/test_group.yaml': group }),
    };
  },
  note: (stem, description) => ({ [`${stem}.yaml`]: stringify({ description }) }),
  wrapped: true,
};

const LAYOUTS = { kattis: KATTIS, icpc: ICPC, domjudge: DOMJUDGE } as const;

/** BAPCtools swaps the letter case of each sample and wants it refused, even where that only earns an error message. */
async function letterCaseValidator({ tests }: ExportRequest): Promise<Files> {
  const words = [...new Set(tests.flatMap(({ input }) => input.match(/[A-Za-z]+/g) ?? []))].sort();
  if (words.length === 0) return {};
  const script = await shippedText('harness/judge-tests/export/assets/letter_case.py');
  return { 'input_validators/letter_case/letter_case.py': script.replace('@WORDS@', words.join('\n')) };
}

const FOLDERS: Readonly<Record<string, string>> = {
  'time-limit': 'time_limit_exceeded',
  'runtime-error': 'run_time_error',
  'memory-limit': 'run_time_error',
};

function programFiles({ failures }: ExportRequest, { validators, accepted, wrong }: Kit): Files[] {
  const into = (folder: string, { name, files }: Solution): Files => under(`${folder}/${name}`, files);
  return [
    ...validators.map((each) => into('input_validators', { ...each, name: `own-${each.name}` })),
    ...accepted.map((each) => into('submissions/accepted', each)),
    ...wrong.map((each) =>
      into(`submissions/${FOLDERS[failures?.get(each.path) ?? ''] ?? 'wrong_answer'}`, each),
    ),
  ];
}

/** problemtools limits the address space, of which Node reserves far more than it uses. */
const NODE_MIB = 1024;

function withRoomForNode(request: ExportRequest, { accepted, wrong }: Kit): ExportRequest {
  const { game, settings } = request;
  const hasScript = [...accepted, ...wrong].some(({ files }) =>
    Object.keys(files).some((name) => name.endsWith('.js')),
  );
  const memoryLimit = Math.max(settings.memoryLimit, hasScript && game.problem?.needsFitting ? NODE_MIB : 0);
  return { ...request, settings: { ...settings, memoryLimit } };
}

export async function problemPackage(
  format: keyof typeof LAYOUTS,
  asked: ExportRequest,
): Promise<TestBundle> {
  const kit = await withIcpcHelpers(await readKit(asked, { takesFlags: true, offersFiles: false }));
  const request = withRoomForNode(withExample(asked), kit);
  const { tests, game, settings } = request;
  const layout = LAYOUTS[format];
  // A package needs a secret test, even if only examples were asked for.
  const placed = tests.map((test, index) => ({
    test,
    stem: `data/${test.kind === 'example' && index < tests.length - 1 ? 'sample' : 'secret'}/${test.name}`,
  }));
  const named = [game.contract.inputFile, game.contract.outputFile].filter(Boolean).join(' or ');
  return {
    files: merged([
      layout.files(request, kit),
      ...placed.flatMap(({ stem, test }) => [testFiles(stem, test), layout.note(stem, test.purpose)]),
      kit.inputValidator ? { 'input_validators/validator/validator.py': kit.inputValidator } : {},
      format === 'icpc' && kit.inputValidator ? await letterCaseValidator(request) : {},
      ...programFiles(request, kit),
    ]),
    inputPaths: placed.map(({ stem }) => `${stem}.in`),
    wrapped: layout.wrapped,
    notes: [
      named ? `This judge cannot offer ${named}: programs have to use standard input and output there.` : [],
      kit.outputValidator ? `${whyChecked(request)}. The output validator needs Python 3 on the judge.` : [],
      settings.memoryLimit > asked.settings.memoryLimit
        ? `The memory limit is raised to ${NODE_MIB} MiB, since a judge may not start Node with less.`
        : [],
      kit.notes,
    ].flat(),
  };
}
