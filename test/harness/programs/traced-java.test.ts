import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { describe, expect, onTestFinished } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { GAMES } from '../../../properties/games.ts';
import { describeWithEach, testWith } from '../../support/tools.ts';
import { gist, java, LIMITS, sharedRunner } from './support.ts';

const javaTest = testWith('java');
const [LESS, EQUAL, GREATER] = [1, 2, 4];

async function tracedOf(plain) {
  const traced = await plain.builtAs('traced');
  onTestFinished(() => traced.close());
  return traced;
}

/** A program that runs the snippet which its input names, with a number `n` and a word `w`. */
function snippets(bodies, members = '', others = '') {
  const methods = bodies.map(
    (body, at) => `static void m${at}(int n, String w) throws Throwable { ${body} }`,
  );
  const main = `String[] in = new String(System.in.readAllBytes()).split(" ");
    int n = Integer.parseInt(in[1]); String w = in[2]; Object[] all = new Object[Integer.parseInt(in[0])];
    for (Object one : all) at++; ${bodies.map((_, at) => `if (is(${at})) m${at}(n, w);`).join(' ')}`;
  const helpers = `static int at; static boolean is(int one) { return new BitSet() {{ set(at); }}.get(one); }
    static void say(Object what) { System.out.print(what); }`;
  return { 'Main.java': java(main, [helpers, members, ...methods].join('\n'), others) };
}

const shown = ({ left, orders, right }) =>
  `${left}${orders & LESS ? '<' : ''}${orders & EQUAL ? '=' : ''}${orders & GREATER ? '>' : ''}${right}`;

/** With n = 7 and w = "bee": the snippet, and all that it compares. */
const COMPARISONS = [
  ['say(n == 40000); say(n > -3);', '7<40000 7>-3'],
  ['say(n < 0); say(n % 7 == 0); say((n & 1) != 0);', '7>0 0=0 1>0'],
  ['boolean b = w.isEmpty(); if (b || w.isBlank() || (Object) w instanceof List || b & !b) say(1);', ''],
  ['for (int i = 0; i < 12; i += 4) say(i == n); say(n == 7);', '8<=12 8<>7 7=7'],
  [
    'say(n * 1000000000L > 5000000000L); say(n / 2f < 4); say(n / 4.0 >= 1);',
    '7000000000>5000000000 3.5<4 1.75>1',
  ],
  ['say(n * Double.NaN < 1); say(n / 0.0 > 1);', ''],
  ['say(w.charAt(0) == \'c\'); say("ab".indexOf(w.charAt(0)));', '98<99 98>97 98=98'],
  ['switch (n) { case 5: case 6: case 8: say(1); }', '7>5 7>6 7<8'],
  ['say(switch (n) { case -100000 -> 1; case 7 -> 2; default -> 3; });', '7>-100000 7=7'],
  ['switch (w) { case "Aa": say(1); case "BB": say(2); case "bee": say(3); }', 'bee<BB bee<Aa bee=bee'],
  ['switch (Way.values()[1]) { case UP: say(1); case DOWN: say(2); }', ''],
  ['say(Way.valueOf("UP"));', 'UP=UP UP<DOWN'],
  [
    'say(w.equals("ant")); say(w.equalsIgnoreCase("BEE")); say(w.compareTo("z") < 0);',
    'bee<ant bee=BEE bee<z',
  ],
  [
    'say(w.startsWith("b")); say(w.endsWith("b")); say(w.contains("ee")); say(w == "x");',
    'bee=b bee<b bee=ee bee<x',
  ],
  ['say(Objects.equals(w, "a")); say(Objects.equals(null, w)); say(w.equals(n));', 'bee<a'],
  [
    'say(Integer.valueOf(n).equals(9)); say(Long.valueOf(n).compareTo(2L) > 0); say(Double.compare(n, 1));',
    '7<9 7>2 7>1',
  ],
  ['say(Math.max(n, 9)); say(Math.min(n, 3L)); say(Math.min(n, 2f));', '7<9 7>3 7>2'],
  [
    'say(Set.of("c", "bee", "a").contains(w)); say(List.of(9, 2).contains(n));',
    '7>2 7<9 bee<a bee=bee bee<c',
  ],
  [
    'say(new HashMap<>(Map.of("k", 1)).getOrDefault(w, 5)); say(new TreeMap<>(Map.of(3, 1)).get(n));',
    '7>3 bee<k',
  ],
  ['say(Arrays.asList("abcdefghijklmnopq".split("")).contains(w));', ''],
  [
    'List<String> own = new Loud(); say(own.contains(w)); say(Collections.unmodifiableList(own).contains(w));',
    '',
  ],
  [
    'var m = new LinkedHashMap<String, Integer>(4, 1, true); m.put("bee", 1); m.put("a", 2); m.get(w); say(m);',
    'bee<a bee=bee',
  ],
  ['List.of("a", "a", "b", "c", "d", "e").forEach(one -> say(one.equals(w)));', 'a<bee b<bee c<bee d<bee'],
  ['say(("x" + "é".repeat(40)).equals(w)); say("x".repeat(300).equals(w));', `x${'é'.repeat(31)}<bee`],
];
const LOUD = `enum Way { UP, DOWN } class Loud extends AbstractList<String> {
  public boolean contains(Object o) { return false; } public String get(int at) { return ""; }
  public int size() { System.out.print("asked"); return 1; } }`;

/** Code that is hard to move. */
const AWKWARD = [
  'say(new StringBuilder(n > 3 ? new String(n > 9 ? "a" : "b") : "c"));',
  'long a = n; double b = n; for (int i = 0; i < 3; i++) { long c = a > i ? a : i; b += c < b ? 1 : 2; } say(b);',
  'try { try { say(1 / (n - 7)); } finally { say("f"); } } catch (ArithmeticException e) { say(e.getStackTrace()[0]); }',
  'synchronized (w) { if (n > 1) say(w); } try (var r = new StringReader(w)) { say(r.read()); }',
  'String none = n > 0 ? null : w; say(none.equals(w));',
  'Map<String, String> none = null; say(none.getOrDefault(w, w));',
  `${Array.from({ length: 300 }, (_, at) => `int v${at} = n;`).join('')} v299 += 1000; say(v299 > 3L);`,
  `for (int i = 0; i < 2; i++) { ${'if (n == 3) n++;'.repeat(800)} } say(n);`,
  `${'if (n == 3) n++;'.repeat(4000)} say(n);`,
  'record P(int x) {} class Q implements Cloneable {} Q q = new Q(); say(new P(n)); say(q.hashCode() == q.hashCode());',
  'say("a"); System.exit(3);',
];

const BLOCKS = `import java.util.*;
public class Main {
  static final List<String> NAMES = List.of("a");
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    for (int i = 0; i < n; i++)
      System.out.print(i);
    if (n == 2)
      System.out.print("two");
    check(n);
    System.out.print(n > 4
      ? "many"
      : "few");
  }
  static void check(int n) {
    if (n == 3) System.exit(0);
    if (n == 4) throw new IllegalStateException();
  }
}`;

const STATEFUL = (late) =>
  java(
    `int n = new Scanner(System.in).nextInt();
    if (n > 0) switch (Way.values()[n]) { case UP: case DOWN: System.out.print(Late.seen++ + Fixed.NAME); }
    Set<Object> all = new HashSet<>(List.of(Way.values()));
    for (int i = 0; i < 9; i++) all.add(new Box(i));
    for (Object one : all) { if (one instanceof Box box && box.n > 6 || one == Way.LEFT) break; }
    for (int one : Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9)) if (one == 5) break;
    if (Math.random() > 2 || new Random().nextInt() == 1) return;`,
    '',
    `enum Way { UP(1), DOWN(2), LEFT(3); final int n; Way(int n) { this.n = n > 1 ? n : 0; } }
    class Box { int n; Box(int n) { this.n = n; } } class Fixed { static final String NAME = String.valueOf(1); }
    class Late { static int seen = ${late}; }`,
  );

const ENDLESS = [
  'while (true) n++;',
  'while (true) try { while (true) n++; } catch (Throwable t) { n--; } finally { n++; }',
  'synchronized (w) { try { while (true) w.length(); } finally { say("late"); } }',
  'say("fine");',
];

describeWithEach('java', () => {
  const { ready } = sharedRunner();
  const both = async (files, request?) => {
    const plain = await ready(files, request);
    return [plain, await tracedOf(plain)];
  };

  javaTest('each kind of comparison leaves its operands, and changes nothing', async () => {
    const [plain, traced] = await both(
      snippets(
        COMPARISONS.map(([body]) => body),
        '',
        LOUD,
      ),
    );
    const inputs = [...COMPARISONS.keys(), COMPARISONS.length].map((at) => `${at} 7 bee`);
    const outcomes = await traced.search.answer(inputs);
    expect(gist(outcomes)).toEqual(gist(await plain.search.answer(inputs)));
    const common = new Set(outcomes.at(-1).trace.numbers.map(({ site }) => site));
    for (const [at, [body, wanted]] of COMPARISONS.entries()) {
      const { numbers, texts } = outcomes[at].trace;
      const own = [...numbers, ...texts].filter(({ site }) => !common.has(site));
      expect.soft(own.map(shown).join(' '), body).toBe(wanted);
    }
    // Only a new process verifies the classes.
    expect(await traced.fresh.answer([inputs[9]])).toEqual([outcomes[9]]);
  });

  javaTest('code that is hard to move runs as before, and fails with the same words', async () => {
    const [plain, traced] = await both(snippets(AWKWARD), { build: { flags: { java: ['-g'] } } });
    const inputs = AWKWARD.map((_, at) => `${at} 7 bee`);
    const told = (outcomes) =>
      outcomes.map(({ status, output, messages, crashedAt }) => [
        status,
        output,
        messages.split('\n')[0],
        crashedAt,
      ]);
    const wanted = told(await plain.search.answer(inputs));
    expect(wanted[4][2]).toContain('because "none" is null');
    const outcomes = await traced.search.answer(inputs);
    expect(told(outcomes)).toEqual(wanted);
    // Each has blocks of its own, but for the one that has no room for probes.
    const sitesOf = ({ trace }) => [...trace.hits].filter((_, at) => at % 2 === 0);
    const sites = await traced.sites();
    const lineOf = (at) => 5 + at;
    const uncounted = AWKWARD.map((_, at) => at).filter(
      (at) =>
        !sitesOf(outcomes[at]).some(
          (site) => site > 0 && sites.get(site).some(({ line }) => line === lineOf(at)),
        ),
    );
    expect(uncounted).toEqual([8]);
    expect(told(await traced.fresh.answer([inputs[0]]))).toEqual([wanted[0]]);
  });

  javaTest('blocks are counted and have their lines, however the run ends', async () => {
    const [, traced] = await both({ 'src/Task.java': BLOCKS });
    const sites = await traced.sites();
    const inputs = ['2', '3', '4', '5'];
    const outcomes = await traced.search.answer(inputs);
    const hitsOf = ({ trace: { hits } }) =>
      new Map([...hits].flatMap((site, at) => (at % 2 ? [] : [[site, hits[at + 1]]])));
    const linesOf = (some) => [...new Set(some.flatMap((site) => sites.get(site).map(({ line }) => line)))];
    const all = linesOf([...sites.keys()]).sort((a, b) => a - b);
    const missed = (outcome) => all.filter((line) => !linesOf([...hitsOf(outcome).keys()]).includes(line));
    expect(all).toEqual([2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 18]);
    expect(outcomes.map(missed)).toEqual([
      [12],
      [9, 11, 12, 13, 14, 17, 18],
      [9, 11, 12, 13, 14, 18],
      [9, 13],
    ]);
    expect(new Set([...sites.values()].flat().map(({ file }) => file))).toEqual(new Set(['src/Task.java']));
    const countsAt = (line, outcome) =>
      [...sites.keys()]
        .filter((site) => linesOf([site]).includes(line))
        .map((site) => hitsOf(outcome).get(site));
    expect(countsAt(7, outcomes[3])).toEqual([5]);
    // The test itself, and the `else` that is not there.
    expect([countsAt(8, outcomes[0]), countsAt(8, outcomes[3])]).toEqual([
      [1, undefined],
      [1, 1],
    ]);
    const fresh = await traced.fresh.answer(inputs.slice(1, 3));
    expect(fresh.map(({ trace }) => trace)).toEqual(outcomes.slice(1, 3).map(({ trace }) => trace));
  });

  for (const [how, late] of [
    ['reused', '5'],
    ['loaded anew', 'Math.max(1, 2)'],
  ])
    javaTest(`a trace does not depend on what ran before, with classes ${how}`, async () => {
      const [, traced] = await both({ 'Main.java': STATEFUL(late) });
      const [first, other, ...again] = await traced.search.answer(['1', '0', '1', '1']);
      expect(other.trace).not.toEqual(first.trace);
      expect([...again, ...(await traced.fresh.answer(['1']))]).toEqual([first, first, first]);
      expect(await traced.fresh.answer(['0'])).toEqual([other]);
    });

  javaTest(
    'an endless loop is stopped at the same step, whatever it catches, and the host goes on',
    async () => {
      const [, traced] = await both(snippets(ENDLESS), { limits: { ...LIMITS, seconds: 0.5 } });
      const outcomes = await traced.search.answer(ENDLESS.map((_, at) => `${at} 7 bee`));
      expect(outcomes.map(({ trace }) => trace.stopped)).toEqual([true, true, true, false]);
      expect(outcomes[3].output).toBe('fine');
      expect(traced.pace()).toBe('fast');
      expect((await traced.fresh.answer(['1 7 bee']))[0].trace).toEqual(outcomes[1].trace);
    },
  );

  javaTest('a program that no host can run leaves its trace too', async () => {
    const body = `Thread t = new Thread(() -> System.out.print(args.length == 12)); t.start(); t.join();
      System.out.print(t.getName()); Runtime.getRuntime().halt(0);`;
    const [, traced] = await both({ 'Main.java': java(body) });
    const [{ output, trace }] = await traced.search.answer(['']);
    expect([output, trace.numbers.map(shown)]).toEqual(['falseThread-0', ['0<12']]);
  });
});

describe('the samples', () => {
  const { ready } = sharedRunner();
  const samples = readdirSync(packagePath('examples'), { recursive: true, encoding: 'utf8' })
    .map((path) => path.split(sep))
    .filter((steps) => steps.length === 3 && /^(right|wrong)$/.test(steps[1]) && /^java(-|$)/.test(steps[2]));

  for (const steps of samples)
    javaTest(`${steps.join('/')} answers the same when traced`, async () => {
      const game = GAMES.find(({ name }) => name === steps[0]);
      const inputs = (await buildSuite(game, { seed: 1, count: 30 })).map(({ input }) => input);
      const plain = await ready({}, { path: packagePath('examples', ...steps), contract: game.contract });
      const traced = await tracedOf(plain);
      const outcomes = await traced.search.answer(inputs);
      expect(gist(outcomes)).toEqual(gist(await plain.search.answer(inputs)));
      for (const { trace } of outcomes) expect([trace.hits.length > 2, trace.stopped]).toEqual([true, false]);
      expect((await traced.fresh.answer(inputs.slice(-1)))[0].trace).toEqual(outcomes.at(-1).trace);
      const files = [...(await traced.sites()).values()].flat().map(({ file }) => file);
      expect(new Set(files)).toEqual(new Set(plain.sources.map(({ name }) => name)));
    });
});
