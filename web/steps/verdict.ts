/** What is said about a case that cannot be read, and about a program's output. */
import { messageOf } from '../../harness/base/errors.ts';
import { printable } from '../../harness/base/text.ts';
import type { Game } from '../../harness/model/game.ts';
import type { View } from '../../harness/play/view.ts';
import { button } from '../parts/controls.ts';
import { box, type Child, element, notice, quiet } from '../parts/dom.ts';

function selectLine(text: HTMLTextAreaElement, line: number): void {
  const lines = text.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((total, each) => total + each.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  text.scrollTop = (text.scrollHeight * (line - 3)) / lines.length;
}

export function inputProblem(error: unknown, text: HTMLTextAreaElement): HTMLElement {
  const line = (error as { line?: unknown } | undefined)?.line;
  const cause = printable(messageOf(error));
  if (typeof line !== 'number') return notice('bad', cause);
  return notice(
    'bad',
    element('p', {}, element('strong', {}, `Line ${line}: `), cause),
    box(
      'row',
      button(`Go to line ${line}`, () => selectLine(text, line)),
    ),
  );
}

export function verdict(game: Game | undefined, { judgement }: View): Child {
  if (!judgement) return undefined;
  if (judgement.right) {
    const notes = judgement.notes?.map((note) => quiet(note));
    return notice('good', element('strong', {}, '✓ The program is right on this case.'), notes);
  }
  const rule = game?.rules.find(({ id }) => id === judgement.rule);
  return notice(
    'bad',
    element('strong', {}, `✗ ${printable(judgement.reason)}`),
    quiet('Rule ', element('code', { className: 'tag' }, judgement.rule), ` ${rule?.sentence ?? ''}`),
  );
}
