import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import rows from '../../data/spells.json' with { type: 'json' };
import { COLUMNS } from '../../src/catalogue/row.ts';
import { toId } from '../../src/engine/fold.ts';

/** Where the catalogue's sources and a book's notice write its title differently. */
const TITLES = {
  'Book of the Damned': 'Roleplaying Game Book of the Damned',
  'Book of the Damned - Volume 3: Horsemen of the Apocalypse': 'Book of the Damned, Vol. 3',
  'GameMastery Condition Cards': 'Condition Cards',
  'Heroes of the Streets': 'Heroes of the Street',
  'Monster Codex': 'Roleplaying Game Monster Codex',
  'Osirion, Legacy of the Pharaohs': 'Osirion, Legacy of Pharaohs',
  'Paizo Blog - Ultimate Cantrips': 'Ultimate Cantrips',
  'Pathfinder #119: Prisoners of the Blight': 'Prisoner of the Blight',
  'Pathfinder #91: Battle of Bloodmarch Hills': 'Battle of Bloodmarch Hill',
  'Pathfinder Campaign Setting': 'Pathfinder Chronicles Campaign Setting',
  'Pathfinder Society S03-10 The Immortal Connundrum': 'The Immortal Conundrum',
};

const plain = (title) => toId(title.replaceAll('&', 'and')).replaceAll('-', '');

test('Section 15 has every book that the catalogue cites, but for those that the notice says it lacks', () => {
  const [, section] = readFileSync('data/OGL.txt', 'utf8').split('15. COPYRIGHT NOTICE');
  const noticed = section.split('\n').map((line) => plain(line.split(/©|Copyright|\(c\)/)[0]));
  const books = new Set(rows.flatMap((row) => row.split('|')[COLUMNS.indexOf('source')] || []));
  const lacking = [...books].filter((book) => {
    const title = plain(TITLES[book] ?? book.replace(/^Pathfinder #\d+: /, ''));
    return !noticed.some((notice) => notice.endsWith(title));
  });
  expect(lacking.sort()).toEqual(['Pathfinder #64: Beyond the Doomsday Door', 'Pathfinder Comics #10']);
  for (const book of lacking) expect(readFileSync('data/NOTICE.md', 'utf8')).toContain(book);
});
