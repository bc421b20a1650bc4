import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readAdjustments } from '../../../../harness/class/gradebook/adjustments.ts';
import { classMembers } from '../../../../harness/class/gradebook/members.ts';
import { readRoster } from '../../../../harness/class/gradebook/roster.ts';
import { csv } from '../../../../harness/class/gradebook/table.ts';
import { fillWorksheet, readWorksheet } from '../../../../harness/class/gradebook/worksheet.ts';
import { noClues } from '../../../support/class.ts';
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
    [
      'with an ID number',
      'First name,Last name,ID number,Email address\nОбразец,А,1,a@example.org\nОбразец,Б,2,\n',
    ],
    ['from Brightspace', 'OrgDefinedId,First Name,Last Name\n#1,Образец,А\n#2,Образец,Б\n'],
    ['from Canvas', 'Student,ID,Section,HW\n  Points Possible,,,10\nОбразец А,1,S,\nОбразец Б,2,S,\n'],
    ['from Moodle', 'a,b,c,d,e,f\nУчастник1,Образец А,,,,\nУчастник2,Образец Б,,,,\n'],
  ])('%s', async (_, content) => {
    expect((await readRoster(file(content))).enrolled).toMatchObject([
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

  test('in a code page names the one taken, unless it is given', async () => {
    const path = file(iconv.encode('id;name\n1;Próbka Żółta\n', 'windows-1250'));
    const warnings = [];
    const warn = (message) => warnings.push(message);
    expect((await readRoster(path, { encoding: 'windows-1250', warn })).enrolled[0].name).toBe(
      'Próbka Żółta',
    );
    await readRoster(file(iconv.encode(clean, 'windows-1251')), { warn });
    expect((await readRoster(file(clean), { encoding: 'gbk', warn })).enrolled[0].name).toBe('Образец А');
    expect(warnings).toEqual([expect.stringMatching(/t.csv: not Unicode.*Windows-1251.*--encoding/)]);
  });

  const joined = async (ids, roster, warnings = []) =>
    classMembers(
      ids.map((id) => student(id)),
      await readRoster(file(roster)),
      noClues(warnings),
    ).map(({ id, name, handIn }) => `${id}:${name}:${handIn?.id ?? ''}`);

  test('adds the absent, mends names, and tells of strangers', async () => {
    const warnings = [];
    expect(await joined(['007', 'B Sample', '9'], '7,Sample A\n2,Sample B\n3,Sample C', warnings)).toEqual([
      '3:Sample C:',
      '007:Sample A:007',
      '9:9:9',
      'B Sample:Sample B:B Sample',
    ]);
    expect(warnings).toEqual(['handed in, but not on the roster: 9']);
  });

  test.each([
    [
      ['lab1-ann', 'lab1-ann-lee'],
      'username\nann\nann-lee\nlee',
      ['ann:ann:lab1-ann', 'ann-lee:ann-lee:lab1-ann-lee', 'lee:lee:'],
    ],
    [['lab1-ann'], 'id,name,username\n1,A,Ann\n2,B,bo', ['1:A:lab1-ann', '2:B:']],
    [
      ['ann_hw-1', 'bo_hw-1'],
      'id,name,email\n1,A,ann@example.org\n2,B,bo@example.org',
      ['1:A:ann_hw-1', '2:B:bo_hw-1'],
    ],
    [
      ['hw-sample-a', 'hw-b-sample'],
      'id,name\n1,Sample A\n2,Sample B',
      ['1:Sample A:hw-sample-a', '2:Sample B:hw-b-sample'],
    ],
  ])('finds its students in %j', async (ids, roster, wanted) =>
    expect(await joined(ids, roster)).toEqual(wanted),
  );

  test.each([
    [['Sample B'], '1,Sample B\n2,Sample B', 't.csv:2: Sample B may be 1 or 2'],
    [['Ann', 'ANN'], 'ann,A', 'both match ann'],
    [['lab1-ann-bo', 'lab1-cy', 'lab1-di'], 'ann,\nbo,\ncy,\ndi,', 'lab1-ann-bo may be the work of ann'],
    [['x', 'y'], '1,A', 'it matches no submission'],
  ])('stops at %j', (ids, roster, cause) => expect(joined(ids, roster)).rejects.toThrow(cause));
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
  async function fill(content) {
    const warnings = [];
    const warn = (message) => warnings.push(message);
    const sheet = await readWorksheet(file(content));
    return { text: fillWorksheet(sheet, { fullMarks: 20, students: submissions, warn }), warnings };
  }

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

  test.each([
    ['Identifier,Grade,Maximum Grade,Feedback comments,Week', '#,20.00,,4'],
    ['Identifier,Note,Year,Grade,Week,Maximum Grade', ',2026,#,4,20.00'],
    ['ID,Bewertung,Bestwertung,Änderbar,Note,Woche', '#,20.00,Ja,,4'],
    ['Identifiant,Note,Note maximale,Commentaire,Semaine', '#,20.00,,4'],
    ['a,b,c,d,e,f', '#,20.00,Kyllä,,4'],
    ['a,b,c,d,e,f', '#,20,Kyllä,,4'],
    ['a,b,c,d,e,f', ',4,#,20.00,Kyllä'],
  ])('with added columns, %s, gets its grade at the # of %s', async (header, cells) => {
    const row = (grade) => `P 11,${cells.replace('#', grade)}`;
    expect((await fill(`${header}\n${row('')}\n`)).text).toContain(row('15.00'));
  });

  test.each([
    [
      'a,b,c,d,e\nP 11,,4,20.00,Kyllä',
      'not clear which column is the grade ("b" out of "c", or "c" out of "d")',
    ],
    ['a,b,c,d,e\nP 11,,4,20.00,Kyllä\nP 12,,5,20.00,Kyllä', 'not clear which column'],
    ['a,b,c,d,e,f,g\nP 11,,4,x,,5,x', 'not clear which column'],
    ['Identifier,Group,Grade,Scale\nP 11,3,,"Fail\nPass"', 'graded on a scale (Fail, Pass)'],
    ['a,b,c,d,e\nP 11,2,"1\n2\n3",,4', 'graded on a scale (1, 2, 3)'],
  ])('refuses %j', (content, cause) => expect(fill(content)).rejects.toThrow(cause));

  test.each([
    'Identifier,Status,Grade,Maximum Grade\nParticipant 1,Submitted,,20\nParticipant 2,No submission,,20',
    'a,b,c,d,e,f\nP 1,Palautettu,,20,x,-\nP 2,Ei palautusta,,20,x,-',
    'a,b,c,d,e,f\nP 1,Palautettu,A,,20,x\nP 2,Palautettu,B,,20,x',
  ])('under blind marking has no names: %j', async (content) => {
    expect((await readRoster(file(content))).enrolled).toMatchObject([
      { id: '1', name: '' },
      { id: '2', name: '' },
    ]);
  });

  test('is told from other tables', async () => {
    await expect(fill('id,name,x\n1,a,b\n')).rejects.toThrow('not a Moodle worksheet');
    await expect(fill('a,b,c\nP 1,x,y\n')).rejects.toThrow('no grade column');
    await expect(fill('a,Grade,Maximum Grade\nP 1,,n/a\n')).rejects.toThrow('t.csv:1: the maximum grade');
  });
});
