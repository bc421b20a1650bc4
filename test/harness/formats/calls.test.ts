import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inputsOf } from '../../../harness/assignments/description/inputs.ts';
import { answerText, readAnswer } from '../../../harness/formats/calls/answer.ts';
import { isSameValue } from '../../../harness/formats/calls/equal.ts';
import { LiteralError, literalOf, readCall, readValue } from '../../../harness/formats/calls/literal.ts';
import { callFormat } from '../../../harness/formats/calls/notation.ts';
import { conformed, isOfType, readType, typeText } from '../../../harness/formats/calls/type.ts';
import { inferCalls } from '../../../harness/formats/infer/calls.ts';
import { someInputs } from '../../../harness/formats/infer/draft.ts';
import { typeFrom } from '../../../harness/formats/infer/types.ts';
import { tryInput } from '../../../harness/formats/parse.ts';
import { readFormat } from '../../../harness/formats/syntax/read-format.ts';
import { fromWire, onWire } from '../../../harness/programs/running/wire.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const scalar = fc.oneof(
  fc.bigInt(),
  fc.double({ noNaN: true }).map((each) => each + 0),
  fc.boolean(),
  fc.string({ unit: 'binary' }),
  fc.constant(null),
);
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.record({
      kind: fc.constantFrom('list', 'tuple', 'set', 'iterator'),
      items: fc.array(tie('value'), { maxLength: 3 }),
    }),
    fc
      .array(fc.tuple(scalar, tie('value')), { maxLength: 3 })
      .map((pairs) => ({ kind: 'map', items: pairs.map((items) => ({ kind: 'tuple', items })) })),
  ),
}));
const tidy = (text) => literalOf(readValue(text), 'python');
const signatureOf = (types) => ({
  name: 'f',
  parameters: Object.entries(types).map(([name, type]) => ({ name, type: readType(type) })),
  returns: { kind: 'any' },
});
const formatOf = (types, values, conditions) =>
  readFormat(callFormat(signatureOf(types), 'python', { values, conditions }));

test('a value is read back as it was written, as a literal, on the wire and in an answer', () => {
  fc.assert(
    fc.property(anyValue, fc.constantFrom('python', 'usual'), fc.string(), (value, words, printed) => {
      expect(readValue(literalOf(value, words))).toEqual(value);
      expect(fromWire(onWire(value))).toEqual(value);
      const answer = { returned: value, changed: new Map([['x', value]]), printed };
      expect(readAnswer(answerText(answer, words))).toEqual(answer);
      expect(isSameValue(value, value)).toBe(true);
    }),
    SEEDED,
  );
});

test('damaged text is refused with a cause, and nothing else is thrown', () => {
  const pieces = fc.constantFrom(
    ...'f ( ) [ ] { } , : " \\ 1 -2.5e3 None set( new int[] list < > | ... l2 m1 i5 s6 returned raised'.split(
      ' ',
    ),
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (some) => {
      const text = some.join('');
      for (const read of [readValue, readType, (each) => readCall(`f(${each}`), readAnswer, fromWire]) {
        try {
          read(text);
        } catch (error) {
          expect(error).toBeInstanceOf(LiteralError);
        }
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
  expect(() => readValue('['.repeat(5000))).toThrow('nested 100 deep');
  expect(fromWire('l1 '.repeat(5000))).toBeUndefined();
});

test.each([
  ['new int[]{1, 2L}', '[1, 2]'],
  ['new int[][] {{1}, {}}', '[[1], []]'],
  ['new ArrayList<>(List.of(\'a\', "b\\n"))', '["a", "b\\n"]'],
  ['new Map([[1, true]])', '{1: True}'],
  ['{a: null, "b": 1.5f,}', '{"a": None, "b": 1.5}'],
  [
    '((1), (2,), (), set(), Set.of(1_000), -inf, <a thing>); // why',
    '(1, (2,), (), set(), {1000}, -inf, <a thing>)',
  ],
])('%s is read as %s', (text, wanted) => expect(tidy(text)).toBe(wanted));

test.each([
  ['f(1', 'expected "," or ")" at the end'],
  ['f(x)', 'expected a value, such as 5, "text" or [1, 2], not "x)"'],
  ['f("a)', 'a quote is not closed'],
  ['f({1: 2, 3})', 'each key of a map needs a value'],
  ['f(new Map([1]))', 'a list of pairs'],
  ['f(1) == 2', 'expected the end of the line, not "== 2"'],
  ['1 2', 'expected a call'],
])('the call %s is refused: %s', (text, cause) => expect(() => readCall(text)).toThrow(cause));

test.each([
  ['typing.List[Optional[int]]', 'list[int | null]'],
  ['const std::vector<std::pair<unsigned long long, std::string>>&', 'list[tuple[int, str]]'],
  ['HashMap<Character, Set<Double>>', 'map[char, set[float]]'],
  ['boolean[][]', 'list[list[bool]]'],
  ['Union[tuple[int, ...], Dict[str, None], list]', 'tuple[int, ...] | dict[str, null] | list[any]'],
  ['list[int, str]', 'list[int, str]'],
])('the type %s is %s, which reads back', (text, wanted) => {
  expect([text, wanted].map((each) => typeText(readType(each)))).toEqual([wanted, wanted]);
});

test.each([
  [['[1]', '(2, 3)', '[]'], 'list[int] | tuple[int, ...]'],
  [['[("M", 3)]', '[]'], 'list[tuple[str, int]]'],
  [['[[1, 2], [3, 4]]', '[[5, 6]]'], 'list[list[int, int]]'],
  [['1', '2.5', 'None'], 'float | null'],
  [['[1, [], [2]]'], 'list[int | list[int]]'],
  [['{"a": {1}}', '{}'], 'dict[str, set[int]]'],
  [['[True, []]'], 'list[bool | list[bool]]'],
])('the values %j are of the type %s', (texts, wanted) => {
  const values = texts.map((text) => readValue(text));
  expect(typeText(typeFrom(values))).toBe(wanted);
  expect(values.every((each) => isOfType(each, readType(wanted)))).toBe(true);
});

test.each([
  ['[[1, 2]]', 'list[tuple[int, float]]', '[(1, 2.0)]'],
  ['{"1": 5}', 'dict[int, bool]', '{1: True}'],
  ['[1]', 'tuple[int, ...] | null', '(1,)'],
  ['{1}', 'list[int]', '{1}'],
])('%s, where %s is declared, is taken for %s', (text, type, wanted) => {
  expect(literalOf(conformed(readValue(text), readType(type)), 'python')).toBe(wanted);
});

test.each([
  ['2.0', '2', {}, true],
  ['2.0000001', '2', { absolute: 1e-6 }, false],
  ['2', '2.0000001', { absolute: 1e-6 }, true],
  ['2.1', '2.0', { relative: 1e-6 }, false],
  ['1e300', 'inf', { relative: 1 }, false],
  ['nan', 'nan', {}, true],
  ['1', 'True', {}, true],
  ['None', 'False', {}, false],
  ['"1"', '1', {}, false],
  ['(1,)', '[1]', {}, false],
  ['iter([1])', '[1]', {}, false],
  ['[1]', 'iter([1])', {}, true],
  ['{2, "a", 1}', '{1, 2, "a"}', {}, true],
  ['{1: 2, 3: 4}', '{3: 2, 1: 4}', {}, false],
  ['[2, 1]', '[1, 2]', {}, false],
  ['[[3], [1, 2]]', '[[1, 2], [3]]', { order: 'ignored' }, true],
  ['[1, 1, 2]', '[1, 2, 2]', { order: 'ignored' }, false],
  ['[[2, 1]]', '[[1, 2]]', { order: 'ignored' }, false],
  ['[[2, 1]]', '[[1, 2]]', { order: 'ignored everywhere' }, true],
  ['[(2, 1)]', '[(1, 2)]', { order: 'ignored everywhere' }, false],
])('%s against %s with %j: %s', (actual, expected, leeway, same) => {
  expect(isSameValue(readValue(actual), readValue(expected), leeway)).toBe(same);
});

const RICH = [
  {
    grid: 'list[list[float]]',
    names: 'dict[str, set[int]]',
    mixed: 'list[int | str | null]',
    pair: 'tuple[bool, char] | null',
    grid_length: 'int',
  },
  {
    ...{
      grid_length_: '0..3',
      grid_width: '1..2',
      grid: '0.00..1.00',
      names_length: '0..3',
      names_key: 'line of [ab ], length 0..3',
    },
    ...{
      names_value_length: '0..2',
      names_value: '1..3',
      mixed_length: '0..4',
      mixed_int: '-5..5',
      mixed_str: 'one of x y',
    },
    ...{ pair_2: 'word of [a-z], length 1', grid_length: 'grid_length_' },
  },
];

test('generated calls are of their types, and so is all that they shrink to or are edited through', () => {
  const format = formatOf(...RICH);
  const { parameters } = signatureOf(RICH[0]);
  const { shrinkSteps, whyNotAllowed, lines, parse } = inputsOf(format);
  const calls = someInputs(format, 40);
  expect(new Set(calls).size).toBeGreaterThan(30);
  for (const call of calls) {
    const { args } = readCall(call);
    expect(parameters.filter(({ type }, at) => !isOfType(args[at], type))).toEqual([]);
    expect([parse(call), whyNotAllowed(call), lines.read(lines.of(call))]).toEqual([call, undefined, call]);
    expect(args[4]).toBe(BigInt(args[0].items.length));
  }
  const longest = calls.toSorted((one, other) => other.length - one.length)[0];
  const smaller = shrinkSteps
    .flatMap((step) => [...step.smaller(longest)])
    .filter((each) => !whyNotAllowed(each));
  expect(Math.min(...smaller.map(({ length }) => length))).toBeLessThan(longest.length - 5);
  expect(lines.read('no such lines')).toBeUndefined();
});

test.each([
  ['g([[1]], {1})', 'expected a call of f, not of g'],
  ['f([[1]])', 'f takes 2 arguments, not 1'],
  ['f([1], {1})', 'a must be list[list[int]], not [1]'],
  ['f([[1], [1, 2]], {1})', 'every row has to have a_width items'],
  ['f([[1]], {1, 1})', 'a set holds the same item twice'],
  ['f([[10]], {1})', 'a must be from 1 to 9, not "10"'],
  ['f([[1]], {1, 2})', 'b_length <= a_length does not hold, since b_length is 2 and a_length is 1'],
])('%s does not fit: %s', (call, cause) => {
  const values = { a_length: '0..3', a_width: '1..2', a: '1..9', b_length: '0..3', b: '1..9' };
  const format = formatOf({ a: 'list[list[int]]', b: 'set[int]' }, values, ['b_length <= a_length']);
  expect(tryInput(format, call).message).toBe(cause);
});

test.each([
  [
    { a: 'list[int]', n: 'int' },
    ['f([3, 1], 2)'],
    { a_length: '2', n: 'a_length', a: '1..3, distinct, sorted descending' },
  ],
  [
    { k: 'int', a: 'list[int]' },
    ['f(0, [7])', 'f(2, [9, 7, 7, 8])', 'f(1, [8, 9])'],
    { a_length: '1..4', k: '0..min(a_length - 1, 2)', a: '7..9' },
  ],
  [{ s: 'str', b: 'bool' }, ['f(" a\\n", True)', 'f("", False)'], { s: 'line of [\\n a], length 0..3' }],
])('the bounds of %j stay within %j', (types, calls, wanted) => {
  const { source } = inferCalls(
    signatureOf(types),
    'python',
    calls.map((call) => readCall(call).args),
    [],
  );
  expect(source.values).toEqual(wanted);
  const format = formatOf(types, source.values, source.conditions);
  expect(calls.map((call) => tryInput(format, call).message)).toEqual(calls.map(() => undefined));
});

test('records that never repeat in the samples are kept from repeating', () => {
  const { args } = readCall('f([("May", "1"), ("June", "1"), ("May", "2")])');
  const { conditions } = inferCalls(signatureOf({ a: 'list[tuple[str, str]]' }), 'python', [args], []);
  expect(conditions.map(({ text }) => text)).toContain('distinct(a_1, a_2)');
});

test('a word that is looked for among a few is never made up', () => {
  const calls = [
    'f("March", ["May", "May", "June"])',
    'f("June", ["June"])',
    'f("October", ["May", "June"])',
  ];
  const { source } = inferCalls(
    signatureOf({ month: 'str', all: 'list[str]' }),
    'python',
    calls.map((call) => readCall(call).args),
    [],
  );
  expect(source.values.month).toBe('one of June March May October');
});

test('a list of mixed items comes with a caution, since their order may follow a grammar', () => {
  const { notes } = inferCalls(
    signatureOf({ a: 'list[int | str]' }),
    'python',
    [readCall('f([1, "+", 2])').args],
    [],
  );
  expect(notes.a_length).toContain('add a validator');
});
