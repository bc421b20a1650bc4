import { printable } from '../../base/text.ts';
import type { Drawing } from '../../model/scene.ts';
import { painter } from '../draw/ansi.ts';
import { sceneToText } from '../draw/terminal.ts';

/** The board, each step with its reasons, and the answer. `boards` draws each step's own board too. */
export function explainText(
  { overview, steps, note }: Drawing,
  answer: string,
  options: { readonly colour: boolean; readonly boards: boolean },
): string {
  const paint = painter(options.colour);
  const indented = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, '  ');
  const parts = [
    overview && sceneToText(overview, options),
    note && printable(note),
    ...steps.map(({ title, reasons, scene }) =>
      [
        paint('bold', printable(title)),
        ...reasons.map((reason) => indented(printable(reason))),
        ...(options.boards && scene ? ['', indented(sceneToText(scene, options))] : []),
      ].join('\n'),
    ),
    `${paint('bold', 'Answer')}\n${indented(printable(answer))}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
