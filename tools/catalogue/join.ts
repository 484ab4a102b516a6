/** Finds each spell's entry in each source. The French pages do not give the English name. */
import { uninverted } from '../../src/catalogue/names.ts';
import { fold, toId } from '../../src/engine/fold.ts';
import type { Corrections } from './corrections.ts';
import type { Reading } from './reading.ts';
import type { Report } from './report.ts';
import type { Translation, WikiReading } from './sources/wiki.ts';

export interface Dossier {
  readonly id: string;
  readonly name: string;
  readonly pfdata?: Reading;
  readonly foundry?: Reading;
  wiki?: WikiReading;
  /** From the glossary and the Foundry module, in that order. */
  readonly frenchNames: string[];
}

export interface Sources {
  readonly pfdata: readonly Reading[];
  readonly foundry: readonly Reading[];
  readonly wiki: readonly WikiReading[];
  readonly translations: readonly Translation[];
}

/** The name as a stat block prints it. */
export function englishName(name: string, { spellings }: Pick<Corrections, 'spellings'>): string {
  const respelt = Object.entries(spellings).find(([variant]) => variant.toLowerCase() === name.toLowerCase());
  return respelt?.[1] ?? uninverted(name);
}

/** A name alone can mislead: the French Mirage is not the English one. */
function resembles(page: Reading, spell: Reading | undefined): boolean {
  return (
    page.school === spell?.school &&
    Object.entries(page.levels ?? {}).some(([id, level]) => spell?.levels?.[id] === level)
  );
}

function joinFrench(
  dossiers: ReadonlyMap<string, Dossier>,
  sources: Sources,
  corrections: Corrections,
  report: Report,
): void {
  const free = new Set(sources.wiki);
  const claim = (dossier: Dossier, page: WikiReading | undefined): void => {
    if (page && !dossier.wiki && free.delete(page)) dossier.wiki = page;
  };
  for (const [name, id] of Object.entries(corrections.frenchPages)) {
    const [dossier, page] = [dossiers.get(id), sources.wiki.find((candidate) => candidate.page === name)];
    if (!dossier || !page)
      throw new Error(`corrections.yaml: there is no ${dossier ? `French page "${name}"` : `spell ${id}`}`);
    claim(dossier, page);
  }
  const folded = sources.wiki.map((reading) => ({ reading, title: fold(reading.name), page: fold(reading.page) }));
  for (const { en, fr, page } of sources.translations) {
    const dossier = dossiers.get(toId(englishName(en, corrections)));
    if (!dossier || corrections.wrongFrenchNames.includes(`${en} = ${fr}`)) continue;
    const wanted = fold(page ?? fr);
    const pages = folded
      .filter((entry) => entry.page === wanted || entry.title === wanted)
      .map((entry) => entry.reading);
    claim(
      dossier,
      pages.find((candidate) => free.has(candidate) && resembles(candidate, dossier.pfdata ?? dossier.foundry)),
    );
    if (fr === en) continue;
    if (pages.length === 0 || pages.includes(dossier.wiki as WikiReading)) dossier.frenchNames.push(fr);
    else report.add('unnamed', `${dossier.id}: "${fr}" is the page of another spell`);
  }
  for (const page of free)
    report.add('leftOut', `French page "${page.page}": a second page, or a spell that no English source has`);
}

export function join(sources: Sources, corrections: Corrections, report: Report): Dossier[] {
  const dossiers = new Map<string, Dossier>();
  for (const source of ['pfdata', 'foundry'] as const) {
    for (const reading of sources[source]) {
      const name = englishName(reading.name, corrections);
      const dossier: Dossier = dossiers.get(toId(name)) ?? { id: toId(name), name, frenchNames: [] };
      if (dossier[source]) report.add('leftOut', `${source} "${reading.name}": a second entry of this name`);
      else if (Object.keys(reading.levels ?? {}).length === 0)
        report.add('leftOut', `${source} "${reading.name}": on no class's list`);
      else dossiers.set(dossier.id, { ...dossier, [source]: reading });
    }
  }
  joinFrench(dossiers, sources, corrections, report);
  return [...dossiers.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}
