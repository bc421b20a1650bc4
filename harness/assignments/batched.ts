import pLimit from 'p-limit';

interface Waiting<Question, Answer> {
  readonly question: Question;
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: unknown) => void;
}

/** Questions that are asked in one turn of the event loop are served together, one batch after another. */
export function batched<Question, Answer>(
  serve: (questions: Question[]) => Answer[] | Promise<Answer[]>,
): (question: Question) => Promise<Answer> {
  const waiting: Waiting<Question, Answer>[] = [];
  const inTurn = pLimit(1);
  async function serveWaiting(): Promise<void> {
    await new Promise(setImmediate);
    const batch = waiting.splice(0);
    try {
      const answers = await serve(batch.map(({ question }) => question));
      for (const [at, { resolve }] of batch.entries()) resolve(answers[at] as Answer);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
  return (question) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ question, resolve, reject }) === 1) void inTurn(serveWaiting);
    });
}
