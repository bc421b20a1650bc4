import type { JudgeTest } from '../generate/describe-tests.ts';
import { type ExportRequest, type Files, merged, type TestBundle, textFile } from './bundle.ts';
import { needsValidator, outputValidatorFor } from './kit.ts';

export function testFiles(stem: string, { input, expected }: Pick<JudgeTest, 'input' | 'expected'>): Files {
  return { [`${stem}.in`]: input, [`${stem}.ans`]: textFile(expected) };
}

async function validator(request: ExportRequest): Promise<Pick<TestBundle, 'files' | 'notes'>> {
  const source = await outputValidatorFor(request);
  const how = source
    ? 'Judge with "python3 output_validator.py NAME.in NAME.ans FEEDBACK_DIR/ < OUTPUT", which needs Python 3 and exits with 42 for right and 43 for wrong.'
    : 'Judge with "antlion check PROGRAM --tests DIR".';
  return {
    files: source ? { 'output_validator.py': source } : {},
    notes: [`Some tests have several right answers, so comparing text would fail right programs. ${how}`],
  };
}

export async function plainBundle(request: ExportRequest): Promise<TestBundle> {
  const { files, notes } = needsValidator(request) ? await validator(request) : { files: {}, notes: [] };
  return {
    files: merged([...request.tests.map((test) => testFiles(test.name, test)), files]),
    inputPaths: request.tests.map(({ name }) => `${name}.in`),
    notes,
  };
}
