import { defaultSettings } from '../../../harness/model/settings.ts';
import { small } from './draw/scenes.ts';

export const HOSTILE = '"><img src=x onerror=alert(1)></script></title>]]>\u001b[2J\u0000\u202e';

/** Only what reports use. It draws the program's trail when it is given the program's output. */
export const game = {
  name: 'toy',
  title: 'Toy',
  contract: { inputFile: 'input.txt' },
  tasks: [{ id: 'play', sentence: 'Play.' }],
  rules: [
    { id: 'bumping', sentence: 'A walker stops at a foe.', weight: 3 },
    { id: 'grazing', sentence: 'A walker eats what it finds.', weight: 1 },
  ],
  readings: [
    {
      id: 'corner',
      question: 'Does a corner count?',
      values: [
        { id: 'yes', sentence: 'A corner counts.' },
        { id: 'no', sentence: 'A corner is skipped.' },
      ],
    },
    {
      id: 'capitals',
      question: 'Do capitals matter?',
      untestedUnlessPinned: true,
      values: [
        { id: 'exact', sentence: 'They do.' },
        { id: 'loose', sentence: 'They do not.' },
      ],
    },
  ],
  parse(text) {
    if (!text.startsWith('4')) throw new Error('not a board');
    return text;
  },
  draw: (_instance, _choice, actual) => ({
    overview: { ...small, trails: small.trails.slice(0, actual === undefined ? 1 : 2) },
    steps: [],
  }),
};

export const lenientGame = { ...game, hasSeveralAnswers: () => true };

export const failure = (more = {}) => ({
  verdict: 'wrong-answer',
  task: 'play',
  rule: 'bumping',
  input: '4\nsecret-board\n',
  expected: 'Red East 7\n',
  actual: 'Red North 7\n',
  diagnosis: 'A walker shies away from foes.',
  mistake: 'shy',
  reason: 'It should go East.',
  messages: '',
  related: [],
  ...more,
});

export function result(failures = [], more = {}) {
  const rules = game.rules.map(({ id, weight }) => {
    const broken = failures.some(({ rule }) => rule === id);
    return { id, weight, earned: broken ? 0 : 1, cases: 50, passed: broken ? 20 : 50 };
  });
  return {
    schema: 1,
    game: 'toy',
    seed: 424242,
    cases: 100,
    verdict: failures[0]?.verdict ?? 'accepted',
    score: rules.reduce((sum, { weight, earned }) => sum + (weight * earned) / 4, 0),
    failures,
    notes: [],
    rules,
    readings: { corner: 'yes' },
    language: 'java',
    sandbox: 'bubblewrap',
    messages: '',
    ...more,
  };
}

export const unrun = (verdict, messages) => ({
  verdict,
  messages,
  cases: 0,
  score: 0,
  rules: [],
  readings: {},
});

export function submission(number, failures = [], more = {}) {
  const checked = result(failures, more);
  const id = String(7000 + number);
  return {
    id,
    name: `sample-${number}`,
    late: false,
    handedIn: true,
    content: null,
    rubric: [],
    adjustments: [],
    points: checked.score * 100,
    page: `students/${id}.html`,
    ...checked,
  };
}

export const classReport = (submissions, more = {}) => ({
  schema: 1,
  game: 'toy',
  seed: 424242,
  cases: 100,
  settings: defaultSettings(),
  versions: { node: '20' },
  submissions,
  ungraded: [],
  title: 'Toy assignment',
  feedback: 'board',
  doubtfulCases: [],
  doubtfulKinds: [],
  warnings: [],
  ...more,
});

export const at = (line, evidence, file = 'src/Main.java') => ({ file, line, evidence });

export const edit = (more = {}) => ({
  file: 'src/Main.java',
  line: 10,
  kind: 'bound',
  before: 'seen >= most',
  after: 'seen >= secretEdit',
  ...more,
});

/** A failure with a proven repair. */
export const located = (more = {}) =>
  failure({
    lines: [at(10, 'repair'), at(11, 'coverage')],
    repair: edit(),
    source: [
      { file: 'src/Main.java', line: 8, text: '\n\tint ownSource;\n\tif (seen >= most)\n\t\tmost = seen;\n' },
    ],
    ...more,
  });

export const hostileFailure = failure({
  lines: [at(1, 'repair', HOSTILE), at(1, 'coverage', `other\n${HOSTILE}`)],
  repair: edit({ file: HOSTILE, line: 1, before: HOSTILE, after: `${HOSTILE}\n${HOSTILE}` }),
  source: [{ file: HOSTILE, line: 1, text: `${HOSTILE}\n\r${HOSTILE}\ud800\uffff` }],
  input: `4${HOSTILE}`,
  actual: HOSTILE,
  diagnosis: HOSTILE,
  mistake: 'hostile',
  reason: HOSTILE,
  messages: HOSTILE,
  related: [{ input: HOSTILE, actual: HOSTILE }],
});

export const rubric = (message) => [
  {
    id: 'forbidden',
    title: 'Forbidden text',
    weight: 0.2,
    earned: 0.5,
    findings: [
      { file: 'src/Main.java', line: 12, message },
      { file: null, line: null, message: 'No class Board.' },
    ],
  },
];

export const mixedClass = [
  submission(1),
  submission(2, [failure()], { late: true, notes: ['Reads src/input.txt.'], readings: { corner: 'no' } }),
  submission(3, [
    failure(),
    failure({ rule: 'grazing', actual: 'Red East 0\n', diagnosis: null, mistake: null }),
  ]),
  submission(4, [], unrun('compile-error', 'Main.java:3: error: ; expected')),
  submission(5, [], { ...unrun('no-submission', ''), handedIn: false }),
  submission(10, [], {
    name: 'sámple-10',
    rubric: rubric('Uses @SuppressWarnings.'),
    adjustments: [{ points: -5, reason: 'Two days late.' }],
    points: 85,
  }),
];
