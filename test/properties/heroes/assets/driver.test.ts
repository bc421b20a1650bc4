import { expect } from 'vitest';
import { heroes } from '../../../../properties/heroes/game.ts';
import { sharedRunner } from '../../../harness/programs/support.ts';
import { testWith } from '../../../support/tools.ts';

const { ready } = sharedRunner();
const javaTest = testWith('java');

const IMPORTS = ['army', 'army.programs', 'army.programs.user', 'army.programs.computer', 'util']
  .map((name) => `import com.battle.heroes.${name}.*;`)
  .join(' ');

/** Runs a class with one behaviour for each row, chosen by `selector`, and compares its answers word for word. */
async function expectAnswers({ name, header, selector, members = '', caseFor }, rows) {
  const branches = rows.map(([body], at) => `if (${selector} == ${at}) { ${body} }`).join('\n');
  const source = `${IMPORTS} import java.util.*; class ${name}Impl implements ${name} { ${members}
    public ${header} { ${branches} throw new IllegalStateException(); } }`;
  const program = await ready({ 'Work.java': source }, { contract: heroes.contract });
  const outcomes = await program.search.answer(rows.map((_, at) => caseFor(at)));
  const said = outcomes.map(({ output, messages }) => (output || messages).trim().replaceAll('\n', '; '));
  expect(said).toEqual(rows.map(([, answer]) => answer));
}

javaTest('preset: the army, its faults and its notes', () =>
  expectAnswers(
    {
      name: 'GeneratePreset',
      header: 'Army generate(List<Unit> types, int budget)',
      selector: 'budget',
      members: `Unit knight(int health, int y) { return new Unit("K", "Knight", health, 9, 30, "", null, null, 2, y); }
        Army of(Unit... units) { Army army = new Army(Arrays.asList(units)); army.setPoints(30); return army; }`,
      caseFor: (at) => `preset\n${at}\nArcher 10 2 10\nKnight 40 9 30\nPikeman 30 3 20\nSwordsman 30 4 25\n`,
    },
    [
      ['return of(knight(40, 21));', '1; Knight 2 21'],
      ['return null;', 'fault null-result'],
      ['return new Army(null);', 'fault null-result'],
      ['return of((Unit) null);', 'fault null-element'],
      ['return of(types.get(1));', '1; fault shared-object It comes from unitList.; Knight 0 0'],
      [
        'Unit one = knight(40, 0); return of(one, one);',
        expect.stringContaining('2; Knight 2 0; fault shared-object It was added twice.; Knight 2 0'),
      ],
      [
        'return of(knight(41, 0));',
        '1; fault changed-figures It has type Knight, health 41, attack 9 and cost 30.; Knight 2 0',
      ],
      [
        'Unit one = knight(40, 0); one.setUnitType("a\\nb"); return of(one);',
        '1; fault changed-figures It has type a b, health 40, attack 9 and cost 30.; a b 2 0',
      ],
      ['Unit one = knight(40, 0); one.setAlive(false); return of(one);', '1; fault dead-unit ; Knight 2 0'],
      [
        'Collections.reverse(types); return of(knight(40, 0), knight(40, 1));',
        "2; Knight 2 0; Knight 2 1; note generate does not set the army's points to its cost.; note generate gives two units the same name.; note generate reorders or changes unitList, which belongs to its caller.",
      ],
    ],
  ),
);

javaTest('targets: three columns in input order with the dead, asked twice of one object', () =>
  expectAnswers(
    {
      name: 'SuitableForAttackUnitsFinder',
      header: 'List<Unit> getSuitableUnits(List<List<Unit>> columns, boolean left)',
      selector: '!left && columns.get(0).get(0).getyCoordinate()',
      members: 'Set<String> seen = new HashSet<>();',
      caseFor: (at) => `targets\nright\n3\n26 9 dead\n24 ${at} alive\n26 3 alive\n`,
    },
    [
      ['return columns.get(2);', '2; 26 9; 26 3'],
      ['return columns.get(1);', '0'],
      ['return columns.get(2).stream().filter(Unit::isAlive).toList();', '1; 26 3'],
      ['return null;', 'fault null-result'],
      ['return Arrays.asList((Unit) null);', 'fault null-element'],
      ['return List.of(new Unit("", "", 1, 1, 1, "", null, null, 26, 3));', '1; fault foreign-unit ; 26 3'],
      [
        'return List.copyOf(columns.get(2));',
        '2; 26 9; 26 3; fault immutable-list Lists from Stream.toList and List.of cannot be changed.',
      ],
      [
        'columns.get(2).get(0).setAlive(true); return List.of();',
        '0; fault changed-units It is the unit that stood on 26 9.',
      ],
      [
        'columns.get(2).clear(); return List.of();',
        '0; note getSuitableUnits reorders or changes the lists that it is given.',
      ],
      ['return columns.get(seen.add("") ? 0 : 1);', '0'],
    ],
  ),
);

javaTest('path: all units are passed, and cells are equal only to themselves', () =>
  expectAnswers(
    {
      name: 'UnitTargetPathFinder',
      header: 'List<Edge> getTargetPath(Unit from, Unit to, List<Unit> all)',
      selector: 'from.getxCoordinate()',
      caseFor: (at) => `path\n${at} 2\n9 8\n1\n5 6 dead\n`,
    },
    [
      [
        'return all.stream().map(u -> new Edge(u.getxCoordinate(), u.isAlive() ? u.getyCoordinate() : -1)).toList();',
        '3; 0 2; 5 -1; 9 8',
      ],
      ['return new ArrayList<>(new HashSet<>(List.of(new Edge(1, 1), new Edge(1, 1))));', '2; 1 1; 1 1'],
      ['return null;', 'fault null-result'],
      ['return Arrays.asList((Edge) null);', 'fault null-element'],
      [
        'from.setyCoordinate(3); return List.of();',
        '0; fault changed-units It is the unit that stood on 4 2.',
      ],
      ['all.remove(to); return List.of();', '0; note getTargetPath reorders or changes existingUnitList.'],
    ],
  ),
);

const BATTLE = {
  name: 'SimulateBattle',
  header: 'void simulate(Army ours, Army theirs) throws InterruptedException',
  selector: '(p = ours.getUnits().get(0)).getyCoordinate()',
  members: 'private PrintBattleLog printBattleLog; Unit p;',
};

javaTest('battle: attacks, logs and changes are recorded in order, and an endless battle is cut off', () =>
  expectAnswers(
    { ...BATTLE, caseFor: (at) => `battle\n1 1\nKnight 9 5 24 ${at} first\nArcher 5 4 0 0 none\n` },
    [
      [
        'for (int i = 0; i < 2; i++) printBattleLog.printBattleLog(p, p.getProgram().attack()); return;',
        'attack P1 C1; log P1 C1; attack P1 none; log P1 none; end',
      ],
      [
        'p.setHealth(2); printBattleLog.printBattleLog(null, new Unit("", "", 1, 1, 1, "", null, null, 0, 0)); p.setAlive(false); return;',
        'change P1 2 alive; log none other; change P1 2 dead; end',
      ],
      [
        'theirs.getUnits().clear(); p.getProgram().attack(); return;',
        'attack P1 C1; end; note simulate removes units from the armies.',
      ],
      ['p.setBaseAttack(6); return;', 'fault changed-units It is P1.; end'],
      [
        'try { while (true) theirs.getUnits().get(0).getProgram().attack(); } catch (Throwable t) { throw new RuntimeException(t); }',
        `${'attack C1 none; '.repeat(8)}cutoff`,
      ],
      ['while (true) printBattleLog.printBattleLog(p, p);', `${'log P1 P1; '.repeat(501)}cutoff`],
      [
        `printBattleLog.printBattleLog(p, new UserArcherProgram(p, ours, theirs, new GameSpeedUtil(0)).attack());
       printBattleLog.printBattleLog(p, new ComputerKnightProgram(p, theirs, ours, null, (c, l) -> c.get(0), (a, b, c) -> List.of()).attack());
       return;`,
        'change C1 0 dead; log P1 C1; log P1 none; end',
      ],
    ],
  ),
);

javaTest('battle: each aim picks its target, and a log may be taken by a constructor', () => {
  const aims = { first: 'C1', last: 'C5', weakest: 'C2', strongest: 'C3', none: 'none', self: 'P1' };
  const enemies = ['5 1', '2 1', '2 7', '9 7', '9 1']
    .map((figures, y) => `Archer ${figures} 0 ${y} none\n`)
    .join('');
  return expectAnswers(
    {
      ...BATTLE,
      members: 'Object log; Unit p; SimulateBattleImpl(PrintBattleLog log) { this.log = log; }',
      caseFor: (at) => `battle\n1 5\nKnight 9 1 24 ${at} ${Object.keys(aims)[at]}\n${enemies}`,
    },
    Object.values(aims).map((target) => [
      '((PrintBattleLog) log).printBattleLog(p, p.getProgram().attack()); return;',
      `attack P1 ${target}; log P1 ${target}; end`,
    ]),
  );
});

javaTest('a class that the game could not make is told why', async () => {
  const files = {
    'A.java': `${IMPORTS} class SimulateBattleImpl {}`,
    'B.java': `${IMPORTS} import java.util.*; class UnitTargetPathFinderImpl implements UnitTargetPathFinder {
      UnitTargetPathFinderImpl(int width) {} public List<Edge> getTargetPath(Unit a, Unit b, List<Unit> c) { return null; } }`,
  };
  const program = await ready(files, { contract: heroes.contract });
  const outcomes = await program.search.answer(['battle\n0 0\n', 'path\n0 0\n1 1\n0\n']);
  expect(outcomes.map(({ messages }) => messages)).toEqual([
    expect.stringContaining(
      'SimulateBattleImpl does not implement com.battle.heroes.army.programs.SimulateBattle',
    ),
    expect.stringContaining('UnitTargetPathFinderImpl has no constructor without arguments'),
  ]);
});
