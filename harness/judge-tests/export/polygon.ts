/** A package laid out as Polygon exports one, with a zip of the inputs for its upload form. */
import { extname } from 'node:path';
import { slug } from '../../base/text.ts';
import {
  type ExportRequest,
  type Files,
  merged,
  type TestBundle,
  textFile,
  under,
  zipped,
} from './bundle.ts';
import { type Kit, readKit, whyChecked, withExample } from './kit.ts';
import { escapeLatex, toLatex } from './latex.ts';
import { type Helper, pythonSource, refuse, type Solution, shippedText } from './programs.ts';

const SOURCE_TYPES: Readonly<Record<string, string>> = {
  '.c': 'c.gcc',
  '.cpp': 'cpp.g++17',
  '.java': 'java11',
  '.py': 'python.3',
};

interface SolutionFile {
  readonly tag: string;
  readonly path: string;
  readonly content: string | Uint8Array;
}

function element(
  name: string,
  attributes: Readonly<Record<string, string>>,
  children: readonly string[] = [],
): string {
  const escaped = (text: string): string =>
    text
      .replace(/[^\P{Cc}\n\t]/gu, '')
      .replace(/[&<>"\n\t]/g, (character) => `&#${character.charCodeAt(0)};`);
  const open = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(value)}"`)].join(
    ' ',
  );
  return children.length === 0
    ? `<${open}/>`
    : `<${open}>\n${children.join('\n').replace(/^/gm, '  ')}\n</${name}>`;
}

function source(path: string): string {
  return element('source', { path, type: SOURCE_TYPES[extname(path)] as string });
}

/** Polygon takes a solution as one file, in a language that it knows. */
function sourcesOf(tag: string, solutions: readonly Solution[]): SolutionFile[] {
  return solutions.flatMap(({ name, files }) => {
    const [only, ...others] = Object.entries(files);
    if (!only || others.length > 0 || !SOURCE_TYPES[extname(only[0])]) return [];
    return [{ tag, path: `solutions/${tag}-${name}${extname(only[0])}`, content: only[1] }];
  });
}

/** Polygon runs a testlib program of one source as it is, beside its headers. */
function testlibSource(helper: Helper): string {
  const [only, ...others] = Object.keys(helper.files).filter((name) => SOURCE_TYPES[extname(name)]);
  if (helper.convention === 'icpc') refuse(helper, 'Polygon does not know the convention icpc');
  if (helper.args.length > 0) refuse(helper, 'Polygon gives it no arguments');
  return only && others.length === 0
    ? `files/${only}`
    : refuse(helper, 'Polygon takes one source in C, C++, Java or Python');
}

/** A checker that is one Python file in the ICPC convention is called as a game's own output validator is. */
function withAdaptedChecker(kit: Kit): Kit {
  const { checker } = kit;
  const source = checker?.convention === 'icpc' && checker.args.length === 0 && pythonSource(checker);
  return source ? { ...kit, checker: undefined, outputValidator: source } : kit;
}

const helperFiles = ({ validators, checker }: Kit): Files =>
  under('files', merged([...validators.map(({ files }) => files), checker?.files ?? {}]));

function problemXml(
  { game, tests, settings }: ExportRequest,
  kit: Kit,
  sources: readonly SolutionFile[],
  digits: number,
): string {
  const values = {
    'time-limit': Math.round(settings.timeLimit * 1000),
    'memory-limit': settings.memoryLimit * 2 ** 20,
    'test-count': tests.length,
    'input-path-pattern': `tests/%0${digits}d`,
    'answer-path-pattern': `tests/%0${digits}d.a`,
  };
  const listed = tests.map(({ kind, purpose }) =>
    element('test', {
      method: 'manual',
      ...(kind === 'example' && { sample: 'true' }),
      description: purpose,
    }),
  );
  const testset = element('testset', { name: 'tests' }, [
    ...Object.entries(values).map(([name, value]) => `<${name}>${value}</${name}>`),
    element('tests', {}, listed),
  ]);
  const resources = [
    kit.inputValidator ? 'files/input_validator.py' : [],
    kit.outputValidator ? 'files/output_validator.py' : [],
    Object.keys(helperFiles(kit)).filter((path) => !SOURCE_TYPES[extname(path)]),
  ]
    .flat()
    .map((path) => element('file', { path }));
  const checker = kit.checker ? testlibSource(kit.checker) : kit.outputValidator && 'files/check.py';
  const validators = [
    ...(kit.inputValidator ? ['files/validate.py'] : []),
    ...kit.validators.map(testlibSource),
  ];
  const solutions = sources.map(({ tag, path }, index) =>
    element('solution', { tag: index === 0 && tag === 'accepted' ? 'main' : tag }, [source(path)]),
  );
  const { inputFile = '', outputFile = '' } = game.contract;
  const problem = element('problem', { revision: '1', 'short-name': slug(game.name) }, [
    element('names', {}, [element('name', { language: 'english', value: game.title })]),
    element('judging', { 'input-file': inputFile, 'output-file': outputFile }, [testset]),
    element('files', {}, [element('resources', {}, resources)]),
    element('assets', {}, [
      checker
        ? element('checker', { type: 'testlib' }, [source(checker)])
        : element('checker', { name: 'std::lcmp.cpp', type: 'testlib' }),
      element(
        'validators',
        {},
        validators.map((path) => element('validator', {}, [source(path)])),
      ),
      element('solutions', {}, solutions),
    ]),
  ]);
  return `<?xml version="1.0" encoding="utf-8"?>\n${problem}\n`;
}

/** Polygon has a field each for the input and the output. Any other section joins the legend. */
function statementSections(title: string, statement: string): Files {
  const sections = { legend: '', input: '', output: '' };
  for (const part of statement.split(/^(?=## )/m)) {
    const [heading = '', field] = /^## (input|output)\n/i.exec(part) ?? [];
    const text = part.slice(heading.length).replace(/^#{2,} (.*)/gm, '**$1**\n');
    sections[(field?.toLowerCase() ?? 'legend') as keyof typeof sections] += `${text}\n`;
  }
  const fields = Object.entries(sections).map(([field, text]) => ({ [`${field}.tex`]: toLatex(text) }));
  return merged([{ 'name.tex': textFile(escapeLatex(title)) }, ...fields]);
}

/** The game's validator in the ICPC convention, and the script that lets Polygon call it. */
async function adapted(adapter: string, name: string, validator?: string): Promise<Files> {
  if (!validator) return {};
  return {
    [adapter]: await shippedText(`harness/judge-tests/export/assets/polygon/${adapter}`),
    [name]: validator,
  };
}

export async function polygonPackage(request: ExportRequest): Promise<TestBundle> {
  const { game, tests, failures } = request;
  const kit = withAdaptedChecker(await readKit(request, { takesFlags: false, offersFiles: true }));
  const tagOf = ({ path }: Solution): string =>
    (failures?.get(path) ?? 'answered') === 'answered' ? 'wrong-answer' : 'rejected';
  const sources = [
    ...sourcesOf('accepted', kit.accepted),
    ...kit.wrong.flatMap((each) => sourcesOf(tagOf(each), [each])),
  ];
  const digits = Math.max(2, String(tests.length).length);
  const numbered = tests.map((test, index) => ({ ...test, name: String(index + 1).padStart(digits, '0') }));
  const inputs = merged(numbered.map(({ name, input }) => ({ [name]: input })));
  const answers = merged(numbered.map(({ name, expected }) => ({ [`${name}.a`]: textFile(expected) })));
  const checker = kit.outputValidator
    ? `${whyChecked(request)}. The checker is files/check.py; it needs Python 3, and files/output_validator.py beside it.`
    : `Choose the ${kit.checker ? `checker ${testlibSource(kit.checker)}` : 'standard checker lcmp'}.`;
  const unsolved = kit.accepted.length > 0 && !sources.some(({ tag }) => tag === 'accepted');
  return {
    files: merged([
      {
        'problem.xml': problemXml(withExample(request), kit, sources, digits),
        'inputs.zip': await zipped(inputs),
      },
      under('tests', { ...inputs, ...answers }),
      under('statement-sections/english', statementSections(game.title, kit.statement)),
      helperFiles(kit),
      under('files', await adapted('validate.py', 'input_validator.py', kit.inputValidator)),
      under('files', await adapted('check.py', 'output_validator.py', kit.outputValidator)),
      ...sources.map(({ path, content }) => ({ [path]: content })),
    ]),
    inputPaths: numbered.map(({ name }) => `tests/${name}`),
    notes: [
      'This format has not been tried on Polygon itself. If it does not import problem.xml, upload inputs.zip as the tests and add the other files by hand.',
      checker,
      unsolved
        ? 'Add a main solution: none of the accepted ones is a single C, C++, Java or Python file.'
        : [],
      kit.validators.some(({ convention }) => convention === 'plain')
        ? 'Polygon wants your validators to exit with 0, not 42, for a valid input.'
        : [],
      kit.notes,
    ].flat(),
  };
}
