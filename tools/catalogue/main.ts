import { writeFileSync } from 'node:fs';
import { toId } from '../../src/rules/fold.ts';
import { GRANTS } from '../../src/rules/vocabulary.ts';
import { fileAt, readArchive } from './archive.ts';
import { SEE_DESCRIPTION } from './parse/words.ts';
import { attributesOf, entriesOf, readPfdata } from './sources/pfdata.ts';
import { jsonLines, type Listing, writeKeys, writeRow } from './write.ts';

const directory = process.argv[2] ?? '../shared/sources';
const pfdata = readArchive(directory, 'en-pfdata1e');
const babele: Record<string, { name: string }> = JSON.parse(
  fileAt(readArchive(directory, 'names-fr-en-babele'), 'compendium/fr/pf1.spells.json'),
).entries;
const idOf = (name: string): string => toId(name.split(', ').reverse().join(' '));
const french = new Map(
  Object.entries(babele)
    .filter(([en, { name }]) => en !== name)
    .map(([en, { name }]) => [idOf(en), name]),
);
const domains = new Map<string, Record<string, number>>();
const options = entriesOf(pfdata, /class_ability_domains/).flatMap(({ name = '', description }) => {
  const line = description?.find((text) => text.startsWith('::spelllist'));
  if (!line) return [];
  for (const [at, spell] of (attributesOf(line).all ?? '').split('~').entries()) {
    const id = idOf(spell.split('|')[0] as string);
    domains.set(id, { [toId(name)]: at + 1, ...domains.get(id) });
  }
  return { id: toId(name), name: { en: name, fr: name } };
});
const byId = new Map(readPfdata(pfdata).map((reading) => [toId(reading.name), reading]));
const spells = [...byId]
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(
    ([id, reading]): Listing => ({
      descriptors: [],
      levels: {},
      components: { verbal: false, somatic: false },
      castingTime: SEE_DESCRIPTION,
      range: SEE_DESCRIPTION,
      aim: SEE_DESCRIPTION,
      duration: SEE_DESCRIPTION,
      save: { kind: 'none' },
      resistance: 'no',
      ...reading,
      school: reading.school ?? 'universal',
      id,
      name: { en: reading.name, fr: french.get(id) },
      domains: domains.get(id),
      pages: { en: reading.name },
      aliases: { en: [], fr: [] },
    }),
  );
writeFileSync('data/spells.json', `${jsonLines(spells.map(writeRow))}\n`);
writeFileSync('data/names.json', `${jsonLines(spells.map(writeKeys))}\n`);
writeFileSync(
  'data/options.json',
  JSON.stringify({ domain: options, ...Object.fromEntries(GRANTS.map((kind) => [kind, []])) }),
);
