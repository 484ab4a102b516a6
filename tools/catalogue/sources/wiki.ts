/** pathfinder-fr.org: a page is a header, then ScrewTurn markup whose first stat block is the spell's. */
import { fold } from '../../../src/engine/fold.ts';
import type { Descriptor, School } from '../../../src/engine/vocabulary.ts';
import { type Archive, fileAt } from '../archive.ts';
import { componentsInEnglish, inEnglish } from '../parse/french.ts';
import { type Reading, readStatBlock } from '../reading.ts';

export interface WikiReading extends Reading {
  /** The page's name in addresses and links, which is not always its title. */
  readonly page: string;
}

/** Patterns are matched against folded text. */
const SCHOOL_WORDS: Readonly<Record<School, RegExp>> = {
  abjuration: /^abjuration/,
  conjuration: /^invocation/,
  divination: /^divination/,
  enchantment: /^enchantement/,
  evocation: /^evocation/,
  illusion: /^illusion/,
  necromancy: /^necromancie/,
  transmutation: /^transmutation/,
  universal: /^universel/,
};

const SUBSCHOOL_WORDS: Readonly<Record<string, RegExp>> = {
  calling: /appel/,
  charm: /charme/,
  compulsion: /coercition/,
  creation: /creation/,
  figment: /chimere/,
  glamer: /hallucination/,
  healing: /guerison/,
  pattern: /mirage/,
  phantasm: /fantasme/,
  polymorph: /metamorphose/,
  scrying: /scrutation/,
  shadow: /ombre/,
  summoning: /convocation/,
  teleportation: /teleportation/,
};

const DESCRIPTOR_WORDS: Readonly<Partial<Record<Descriptor, RegExp>>> = {
  acid: /acide/,
  air: /\bair\b/,
  chaotic: /chaos/,
  cold: /froid/,
  curse: /malediction/,
  darkness: /tenebres|obscurite/,
  death: /\bmort\b/,
  disease: /maladie/,
  earth: /\bterre\b/,
  electricity: /electricite/,
  emotion: /emotion/,
  evil: /\bmal\b/,
  fear: /peur|terreur/,
  fire: /\bfeu\b/,
  force: /force/,
  good: /\bbien\b/,
  'language-dependent': /langage/,
  lawful: /\bloi\b/,
  light: /lumiere/,
  'mind-affecting': /mental/,
  pain: /douleur/,
  poison: /poison/,
  ruse: /ruse/,
  shadow: /ombre/,
  sonic: /\bson(ore)?\b/,
  water: /\beau\b/,
};

/** `Sor` is the witch (sorcière), not the sorcerer. */
const CLASS_WORDS: Readonly<Record<string, RegExp>> = {
  adept: /\badepte\b/,
  alchemist: /\balc(h|himiste)?\b/,
  antipaladin: /\b(apal|antipal|antipaladin)\b/,
  bard: /\bbar(d|de)?\b/,
  bloodrager: /\bsan\b/,
  cleric: /\bpre(tre)?\b/,
  druid: /\bdru(ide)?\b/,
  inquisitor: /\binq(uisiteur)?\b/,
  magus: /\bmagus\b/,
  medium: /\bmed\b/,
  mesmerist: /\bhyp\b/,
  occultist: /\bocc\b/,
  paladin: /\bpal\b/,
  psychic: /\bpsy\b/,
  ranger: /\brod(eur)?\b/,
  shaman: /\bcham\b/,
  sorcerer: /\bens(orceleur)?\b/,
  spiritualist: /\bspi\b/,
  summoner: /\bconj?\b/,
  'unchained-summoner': /\bconu\b/,
  witch: /\bsor(ciere)?\b/,
  wizard: /\bmag(icien)?\b/,
};

const SCHOOL_LABEL = /'''\s*[ÉE]cole/;
/** Some links have single brackets, as descriptors do once their `nowiki` is gone. */
export const LINK = /\[\[?([^[\]|]+)(?:\|([^[\]]*))?\]\]?/g;

function named<Id extends string>(words: Readonly<Partial<Record<Id, RegExp>>>, text: string): Id[] {
  return (Object.keys(words) as Id[]).filter((id) => words[id]?.test(fold(text)));
}

/** The values of the first stat block, by folded label. */
function linesOf(page: string): Map<string, string> {
  const block = (page.slice(page.search(SCHOOL_LABEL)).split(/<hr|----|\n\s*\n(?!\s*''')/)[0] as string)
    .replace(/<nowiki>\[<\/nowiki>/g, '〔')
    .replace(/<nowiki>\]<\/nowiki>/g, '〕')
    .replace(LINK, (_, target: string, label?: string) => label ?? target)
    .replace(/<[^>]*>|\{br\}|\\/gi, ' ')
    .replace(/&nbsp;|[^\S\n]/g, ' ')
    .replaceAll('’', "'")
    .replace(/'''Résistance ?''' ?à la magie/, "'''Résistance à la magie'''");
  const lines = new Map<string, string>();
  for (const [, label = '', value = ''] of block.matchAll(/'''(.+?)'''(.*?)(?='''|$)/gm)) {
    if (!lines.has(fold(label))) lines.set(fold(label), value.replaceAll("''", '').replace(/^[\s:]+|[\s;,]+$/g, ''));
  }
  return lines;
}

function readLevels(text: string): Record<string, number> | undefined {
  const groups = [...text.matchAll(/(\D+)(\d)/g)];
  if (groups.length === 0) return undefined;
  return Object.fromEntries(
    groups.flatMap(([, classes = '', level]) => named(CLASS_WORDS, classes).map((id) => [id, Number(level)])),
  );
}

export function readWikiPage(text: string): WikiReading {
  const header = (field: string): string => {
    const value = new RegExp(`^${field}: (.*)$`, 'm').exec(text)?.[1]?.trim() ?? '';
    return /^'.*'$/.test(value) ? value.slice(1, -1).replaceAll("''", "'") : value;
  };
  const lines = linesOf(text);
  const line = (label: RegExp, subject: Parameters<typeof inEnglish>[0]): string | undefined => {
    const value = [...lines].find(([key]) => label.test(key))?.[1];
    return value && inEnglish(subject, value);
  };
  const school = lines.get('ecole') ?? '';
  const [beforeBracket = '', descriptors = school.replace(/\(ombre\)/, '')] = school.split('〔');
  const { aim, ...figures } = readStatBlock({
    components: componentsInEnglish(lines.get('composantes') ?? ''),
    castingTime: line(/^temps/, 'time'),
    range: line(/^portee/, 'range'),
    target: line(/^cible/, 'aim'),
    area: line(/^zone/, 'aim'),
    effect: line(/^effet/, 'aim'),
    duration: line(/^duree/, 'time'),
    save: line(/^jets? de sauvegarde/, 'save'),
    resistance: line(/^resistance/, 'save'),
  });
  return {
    name: header('Title').replaceAll('’', "'"),
    page: header('Name').replace(/^Pathfinder-RPG\./, ''),
    school: named(SCHOOL_WORDS, school)[0],
    subschools: named(SUBSCHOOL_WORDS, beforeBracket),
    descriptors: / ou /.test(descriptors) ? [] : named(DESCRIPTOR_WORDS, descriptors),
    levels: readLevels(lines.get('niveau') ?? ''),
    ...figures,
    // Only the usual phrases are translated, so a partial reading is no opinion.
    ...(aim && !aim.seeDescription && { aim }),
  };
}

export function readWiki(archive: Archive): WikiReading[] {
  return [...archive]
    .filter(([path, text]) => path.startsWith('Pathfinder-RPG/') && SCHOOL_LABEL.test(text))
    .map(([, text]) => readWikiPage(text));
}

/** A French page or name, and the English name that a source gives it. */
export interface Translation {
  readonly en: string;
  readonly fr: string;
  readonly page?: string;
}

export function readGlossary(archive: Archive): Translation[] {
  const row = /^\| class="gauche" \| ([^[\n]+).*\n\| class="gauche" \| ([^[\n]+)\[\[([^|\]]+)/gm;
  return [...fileAt(archive, 'Pathfinder-RPG/Glossaire des sorts.txt').matchAll(row)].map(
    ([, en = '', fr = '', page]) => ({
      en: en.trim(),
      fr: fr.trim().replaceAll('’', "'"),
      page,
    }),
  );
}
