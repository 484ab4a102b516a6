import type { OptionKind } from '../../src/engine/spell/source.ts';
import { GRANTS } from '../../src/engine/vocabulary.ts';
import { fileAt, readArchive } from './archive.ts';
import { type Corrections, type OptionNames, readYaml } from './corrections.ts';
import { join } from './join.ts';
import { writeLicence } from './licence.ts';
import { toListing } from './listing.ts';
import { checkOptions, nameOptions, type TaughtOption, wikiOptions, withOptions } from './options.ts';
import { Report } from './report.ts';
import { readBabele } from './sources/babele.ts';
import { foundrySpells, readFoundrySpell } from './sources/foundry.ts';
import { readPfdata } from './sources/pfdata.ts';
import { readPfdataOptions } from './sources/pfdata-options.ts';
import { readGlossary, readWiki } from './sources/wiki.ts';
import { jsonLines, type Listing, writeKeys, writeRow } from './write.ts';

function writeOptions(options: readonly TaughtOption[]): string {
  const kinds: OptionKind[] = ['domain', ...GRANTS];
  const lists = kinds.map((kind) => {
    const ofKind = options
      .filter((option) => option.kind === kind)
      .map(({ id, name, parent }) => ({ id, name, parent }));
    return `"${kind}": ${jsonLines(ofKind)}`;
  });
  return `{\n${lists.join(',\n')}\n}\n`;
}

/** The text of each generated file of data/, from the five archives in `directory`. */
export function buildCatalogue(directory: string): { files: Record<string, string>; spells: readonly Listing[] } {
  const pfdata = readArchive(directory, 'en-pfdata1e');
  const foundry = readArchive(directory, 'en-foundry-pf1');
  const wiki = readArchive(directory, 'wiki-fr-spells');
  const wikiRules = readArchive(directory, 'wiki-fr-rules');
  const babele = readArchive(directory, 'names-fr-en-babele');
  const corrections = readYaml<Corrections>('corrections.yaml');
  const optionNames = readYaml<OptionNames>('option-names.yaml');
  const report = new Report();

  const foundryRecords = foundrySpells(foundry);
  const sources = {
    pfdata: readPfdata(pfdata),
    foundry: foundryRecords.map(readFoundrySpell),
    wiki: readWiki(wiki),
    translations: [...readGlossary(wiki), ...readBabele(babele)],
  };
  const listings = join(sources, corrections, report).map((dossier) => toListing(dossier, corrections, report));
  const stray = Object.keys({ ...corrections.facts, ...corrections.aliases }).find(
    (id) => !listings.some((spell) => spell.id === id),
  );
  if (stray) throw new Error(`corrections.yaml: there is no spell ${stray}`);

  const lists = [...readPfdataOptions(pfdata), ...wikiOptions(wikiRules, optionNames, listings)];
  const options = nameOptions(lists, optionNames, corrections).sort((a, b) => (a.id < b.id ? -1 : 1));
  checkOptions(options, listings, foundryRecords, corrections, report);
  const spells = listings.map((spell) => withOptions(spell, options));

  const otherLicences = [fileAt(foundry, 'OGL.txt'), fileAt(wiki, 'OGL.txt'), fileAt(babele, 'OGL_LICENCE')];
  const files = {
    'spells.json': `${jsonLines(spells.map(writeRow))}\n`,
    'names.json': `${jsonLines(spells.map(writeKeys))}\n`,
    'options.json': writeOptions(options),
    'report.md': report.toMarkdown(),
    'OGL.txt': writeLicence(fileAt(pfdata, 'OPENGAMECONTENT.md'), otherLicences, readYaml<string[]>('notices.yaml')),
  };
  return { files, spells };
}
