import type { JudgeTest } from '../generate/describe-tests.ts';
import { type ExportRequest, type Files, merged, type TestBundle, textFile, under } from './bundle.ts';
import { hasSeveralAnswers, readChecking, whyChecked } from './kit.ts';

export function testFiles(stem: string, { input, expected }: Pick<JudgeTest, 'input' | 'expected'>): Files {
  return { [`${stem}.in`]: input, [`${stem}.ans`]: textFile(expected) };
}

async function validator(request: ExportRequest): Promise<Pick<TestBundle, 'files' | 'notes'>> {
  const { checker, outputValidator: source } = await readChecking(request, false);
  if (!checker && !source && !hasSeveralAnswers(request)) return { files: {}, notes: [] };
  const how = source
    ? 'Judge with "python3 output_validator.py NAME.in NAME.ans FEEDBACK_DIR/ < OUTPUT", which needs Python 3 and exits with 42 for right and 43 for wrong.'
    : `Judge with "antlion check PROGRAM --tests DIR"${checker ? `, or with the program in checker/` : ''}.`;
  return {
    files: source ? { 'output_validator.py': source } : under('checker', checker?.files ?? {}),
    notes: [`${whyChecked(request)}, so comparing text would fail right programs. ${how}`],
  };
}

export async function plainBundle(request: ExportRequest): Promise<TestBundle> {
  const { files, notes } = await validator(request);
  return {
    files: merged([...request.tests.map((test) => testFiles(test.name, test)), files]),
    inputPaths: request.tests.map(({ name }) => `${name}.in`),
    notes,
  };
}
