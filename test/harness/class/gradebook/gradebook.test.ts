import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readAdjustments } from '../../../../harness/class/gradebook/adjustments.ts';
import { classMembers, readRoster } from '../../../../harness/class/gradebook/roster.ts';
import { csv } from '../../../../harness/class/gradebook/table.ts';
import { fillWorksheet, readWorksheet } from '../../../../harness/class/gradebook/worksheet.ts';
import { scratch } from '../../../support/scratch.ts';

const file = (content) => join(scratch({ 't.csv': content }), 't.csv');
const student = (id, aliases = []) => ({ id, name: id, late: false, aliases, items: [] });

test('no cell can start a formula, and numbers stay numbers', () => {
  const text = csv([['=1+1', '+a', '-a', '@a', '\t=a', 'a;=b', 'a"\nb', -2]]);
  expect(parse(text)).toEqual([["'=1+1", "'+a", "'-a", "'@a", "' =a", 'a;=b', 'a"\nb', '-2']]);
  expect(text).toContain('"a;=b"');
});

describe('a roster', () => {
  const clean = 'id,name\n1,Образец А\n2,Образец Б\n';
  test.each([
    ['clean', clean],
    ['headless', '1,Образец А\n2,Образец Б'],
    [
      'from Excel',
      '\ufeffsep=;\r\nClass list;\r\n;\r\nName;Student ID\r\nОбразец А;="1"\r\n\r\nОбразец Б; 2\r\n',
    ],
    ['UTF-16', iconv.encode(clean.replaceAll(',', '\t'), 'utf16')],
    ['in a code page', iconv.encode(clean, 'windows-1251')],
    ['with split names', 'First name,Last name,SID\nОбразец,А,1\nОбразец,Б,2\n'],
    ['from Canvas', 'Student,ID,Section,HW\n  Points Possible,,,10\nОбразец А,1,S,\nОбразец Б,2,S,\n'],
    ['from Moodle', 'a,b,c,d,e,f\nУчастник1,Образец А,,,,\nУчастник2,Образец Б,,,,\n'],
  ])('%s', async (_, content) => {
    expect(await readRoster(file(content))).toEqual([
      { id: '1', name: 'Образец А' },
      { id: '2', name: 'Образец Б' },
    ]);
  });

  test.each([
    ['id,name\n1,a\n1,b\n', 't.csv:3: two students have the id 1'],
    ['id,name\n\n,a\n', 't.csv:3: a has no id'],
    ['name,mail\na,b\n', 't.csv:1: no column is headed "id"'],
    ['id,name\n1,"a\n', 't.csv:2: Quote Not Closed'],
    ['', 'it lists no students'],
    ['PK\x03\x04', 'save it as CSV'],
  ])('refuses %j', (content, message) => expect(readRoster(file(content))).rejects.toThrow(message));

  test('adds the absent, mends names, and tells of strangers', () => {
    const entries = [student('007'), student('Sample B'), student('9')];
    const roster = ['7:Sample A', '2:Sample B', '3:Sample B'].map((row) => ({
      id: row[0],
      name: row.slice(2),
    }));
    const { members, warnings } = classMembers(entries, roster);
    expect(members.map(({ id, name, entry }) => [id, name, Boolean(entry)])).toEqual([
      ['3', 'Sample B', false],
      ['007', 'Sample A', true],
      ['9', '9', true],
      ['Sample B', 'Sample B', true],
    ]);
    expect(warnings).toEqual(['handed in, but not on the roster: 9']);
  });
});

describe('adjustments', () => {
  const read = async (content) => [
    ...(await readAdjustments(file(content), [student('1', ['a@example.org'])])),
  ];
  test.each([
    'id,points,reason\n1,-2.5,"late, twice"\n1,+1,bonus\n',
    '1,-2.5,late, twice\n# a remark\nA@example.org,1,bonus',
    'Reason;ID;Points\r\nlate, twice;1;−2,5\r\nbonus;01;1\r\n',
  ])('%j', async (content) => {
    const both = [
      { points: -2.5, reason: 'late, twice' },
      { points: 1, reason: 'bonus' },
    ];
    expect(await read(content)).toEqual([['1', both]]);
  });

  test.each([
    ['id,points,reason\n2,1,x', 't.csv:2: no student has the id "2"'],
    ['1,,x', 't.csv:1: "" is not a number'],
    ['1;1,000;x', '"1,000" is not a number'],
    ['1,1', 'the reason is missing'],
    ['1,-2,5,late', 'write -2,5 with a decimal point'],
  ])('refuses %j', (content, message) => expect(read(content)).rejects.toThrow(message));
});

describe('a Moodle worksheet', () => {
  const submissions = [
    { id: '11', points: 15 },
    { id: '12', points: 22 },
    { id: '99', points: 0 },
  ];
  const fill = async (content) =>
    fillWorksheet(await readWorksheet(file(content)), { settings: { points: 20 }, submissions });

  test('in an unknown language keeps its separator, decimal mark and other cells', async () => {
    const sheet = (grades, name) =>
      [
        '\ufeffTunniste;Nimi;Numero;Arvosana;Enintään;Muutettu;Palaute',
        `Osallistuja 11;${name};5;${grades[0]};10,00;-;"- hyvä; (ok)\n2"`,
        `Osallistuja 12;B;6;${grades[1]};10,00;-;`,
        'Osallistuja 13;C;7;10,00;10,00;-;',
        '',
      ].join('\n');
    for (const before of ['', '10,00']) {
      expect(await fill(sheet([before, before], '=A()'))).toEqual({
        text: sheet(['7,50', '10,00'], "'=A()"),
        warnings: ['not in the worksheet: 99', "cut to the worksheet's maximum: 12"],
      });
    }
  });

  test('without a maximum takes the points as they are', async () => {
    const { text } = await fill('Identifier,Grade,Last modified (grade)\nParticipant 11,,-\n');
    expect(text).toContain('Participant 11,15.00,-');
  });

  test('is told from other tables', async () => {
    await expect(fill('id,name,x\n1,a,b\n')).rejects.toThrow('not a Moodle worksheet');
    await expect(fill('a,b,c\nP 1,x,y\n')).rejects.toThrow('no grade column');
    await expect(fill('a,Grade,Maximum Grade\nP 1,,n/a\n')).rejects.toThrow('t.csv:1: the maximum grade');
  });
});
