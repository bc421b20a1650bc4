import { expect, test } from 'vitest';
import { quoted } from '../../engine/input-error.ts';
import { WordReader } from '../../engine/word-reader.ts';

function onFirstLine(text) {
  const reader = new WordReader(text);
  reader.advance();
  return reader;
}

test('of the first 256 characters, only the spaces part words', () => {
  const parts = (code) => onFirstLine(`a${String.fromCharCode(code)}b`).word(0) === 'a';
  expect([...Array(256).keys()].filter(parts)).toEqual([9, 10, 11, 12, 13, 26, 32, 160]);
});

test('a number may have a sign, and zero has none', () => {
  expect(['-12', '+345', '-0'].map((word) => onFirstLine(word).integer(0, 'N'))).toEqual([-12, 345, 0]);
});

test.each(['1-2', '-2x', '-'])('%s is no number', (word) => {
  expect(() => onFirstLine(word).integer(0, 'N')).toThrow(`N must be a whole number, not "${word}"`);
});

test('a line too many is quoted with its spaces', () => {
  expect(() => new WordReader('a \t b').expectEnd('too much')).toThrow('too much: "a b"');
});

test('40 characters are quoted in full', () => expect(quoted('x'.repeat(40))).toBe(`"${'x'.repeat(40)}"`));
