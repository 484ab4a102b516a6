import { expect, test } from 'vitest';
import { unreadText } from '../../src/import/index.ts';
import { block, EVOKER, PRETRESSE, problemOf, read, sheetOf, unreadOf } from './samples.ts';

const lowered = (value) => JSON.stringify(value).toLowerCase();
const codesOf = (input) => read(input).unread.map(({ code }) => code);

test.each([EVOKER, PRETRESSE])('a block in one letter case gives the same sheet, with a warning (%#)', (text) => {
  expect(codesOf(text)).not.toContain('one-case');
  for (const typed of [text.toLowerCase(), text.toUpperCase()]) {
    expect(lowered(sheetOf(typed))).toBe(lowered(sheetOf(text)));
    expect(codesOf(typed)).toContain('one-case');
  }
});

test('copies that are marked as cast are listed', () => {
  const spells = 'Wizard Spells Prepared (CL 1st)\n1st—mage armor (already cast), shield';
  expect(unreadOf(block({ classes: 'wizard 1', spells }))).toEqual(['already-cast: mage armor (already cast)']);
});

test('a block whose name starts with a tag is not XML', () => {
  expect(sheetOf(EVOKER.replace('Ash Warden', '<b>Zoé</b>')).name).toBe('<b>Zoé</b>');
  expect(problemOf('<html><body>Zoé</body></html>')?.code).toBe('other-kind');
});

test('French punctuation never starts a line', () => {
  const text = unreadText({ code: 'class', creature: 'Zoé', text: 'mime' }, 'fr');
  expect(text).toContain('«\u00a0mime\u00a0»');
  expect(text).not.toMatch(/ [:;»]/);
});
