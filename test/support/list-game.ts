import fc from 'fast-check';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const largest = ({ numbers }) => Math.max(...numbers);

function answer({ task, numbers }, choice = {}) {
  if (task === 'peak') return `${numbers.indexOf(largest({ numbers })) + 1}\n`;
  return `total ${sum(choice.sign === 'dropped' ? numbers.map(Math.abs) : numbers)}\n`;
}

const mistake = (id, rule, wrong, tasks = [rule]) => ({
  id,
  rule,
  sentence: `It ${id}.`,
  tasks,
  answer: wrong,
});
const altered = (change) => (instance) => answer({ ...instance, numbers: change(instance.numbers) });
const lists = (task, least) =>
  fc
    .array(fc.integer({ min: least, max: 30 }), { minLength: 1, maxLength: 20, size: 'max' })
    .map((numbers) => ({ task, numbers }));

/**
 * A game with what Insects lacks: two tasks, several right answers and an engine that answers later.
 * `sum` adds a list up, and `peak` gives the position of any largest number.
 */
export const listGame = {
  name: 'lists',
  title: 'Lists & <more>',
  contract: {},
  tasks: ['sum', 'peak'].map((id) => ({ id, sentence: `Find the ${id}.` })),
  rules: ['sum', 'peak'].map((id) => ({ id, sentence: `The ${id} is right.`, weight: 1, tasks: [id] })),
  readings: [
    {
      id: 'sign',
      question: 'Does a minus sign count?',
      values: ['kept', 'dropped'].map((id) => ({ id, sentence: `It is ${id}.` })),
    },
  ],
  examples: ['sum\n1\n2\n', 'peak\n4\n4\n'],
  parse(text) {
    const [task, ...lines] = text.trim().split(/\s+/);
    const bad = lines.findIndex((line) => !/^-?\d+$/.test(line));
    if (bad >= 0) throw Object.assign(new Error('not a number'), { line: bad + 2 });
    return { task, numbers: lines.map(Number) };
  },
  print: ({ task, numbers }) => `${[task, ...numbers].join('\n')}\n`,
  taskOf: ({ task }) => task,
  whyNotAllowed: ({ numbers }) => (numbers.length === 0 ? 'the list is empty' : undefined),
  openPoints: ({ task, numbers }) => (task === 'sum' && numbers.some((each) => each < 0) ? ['sign'] : []),
  solve: async (instance, choice) => answer(instance, choice),
  oracle(input, choice) {
    const instance = listGame.parse(input);
    return instance.task === 'peak'
      ? `${instance.numbers.lastIndexOf(largest(instance)) + 1}\n`
      : answer(instance, choice);
  },
  hasSeveralAnswers: ({ task }) => task === 'peak',
  judge(instance, output, choice) {
    const right =
      instance.task === 'peak'
        ? instance.numbers[Number(output) - 1] === largest(instance)
        : output.trim() === answer(instance, choice).trim();
    return right ? { right } : { right, rule: instance.task, reason: `That is not the ${instance.task}.` };
  },
  families: [
    { id: 'sums', rule: 'sum', sentence: 'Lists to add up.', cases: [lists('sum', 0), lists('sum', -5)] },
    { id: 'peaks', rule: 'peak', sentence: 'Lists with a peak.', cases: lists('peak', 0) },
  ],
  situations: ({ numbers }) => [`length ${Math.min(numbers.length, 3)}`],
  invariants: [],
  shrinkSteps: [
    {
      id: 'drop',
      smaller: (instance) =>
        instance.numbers.map((_, at) => ({ ...instance, numbers: instance.numbers.toSpliced(at, 1) })),
    },
  ],
  mistakes: [
    mistake(
      'skips-sevens',
      'sum',
      altered((numbers) => numbers.filter((each) => each !== 7)),
    ),
    mistake(
      'stops-at-15',
      'sum',
      altered((numbers) => numbers.slice(0, 15)),
      ['sum', 'peak'],
    ),
    mistake('crashes-on-one', 'peak', (instance) =>
      instance.numbers.length === 1 ? null : answer(instance),
    ),
    mistake('adds-a-space', 'sum', (instance) => answer(instance).replace(' ', '  ')),
    mistake(
      'ignores-negatives',
      'sum',
      altered((numbers) => numbers.filter((each) => each >= 0)),
    ),
    mistake('takes-the-last-peak', 'peak', (instance) => listGame.oracle(listGame.print(instance))),
  ],
};

/** The same with only what a game must have. */
export const bareGame = {
  ...listGame,
  tasks: listGame.tasks.slice(0, 1),
  examples: [],
  mistakes: [],
  readings: [],
  shrinkSteps: [],
  ...Object.fromEntries(
    ['taskOf', 'whyNotAllowed', 'openPoints', 'oracle', 'hasSeveralAnswers', 'situations'].map((key) => [
      key,
      undefined,
    ]),
  ),
};
