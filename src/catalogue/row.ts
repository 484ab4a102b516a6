/** One spell as one line of data/spells.json: fields between bars, and in a field, words between spaces. */
import type { Descriptor, School, Spell, SpellFacts } from '../engine/index.ts';

/** Class levels are a third of the data, hence `wiz3`. */
export const CLASS_BY_CODE: Readonly<Record<string, string>> = {
  adp: 'adept',
  alc: 'alchemist',
  ant: 'antipaladin',
  arc: 'arcanist',
  brd: 'bard',
  bld: 'bloodrager',
  clr: 'cleric',
  drd: 'druid',
  hnt: 'hunter',
  inq: 'inquisitor',
  inv: 'investigator',
  mag: 'magus',
  med: 'medium',
  mes: 'mesmerist',
  occ: 'occultist',
  orc: 'oracle',
  pal: 'paladin',
  psy: 'psychic',
  rgr: 'ranger',
  rma: 'red-mantis-assassin',
  sha: 'shaman',
  skd: 'skald',
  sor: 'sorcerer',
  spr: 'spiritualist',
  sum: 'summoner',
  usm: 'unchained-summoner',
  war: 'warpriest',
  wit: 'witch',
  wiz: 'wizard',
};

export const CODE_BY_CLASS = new Map(Object.entries(CLASS_BY_CODE).map(([code, id]) => [id, code]));

/** The fields of a row, in order. A page is left empty when it bears the spell's name, and is `-` when there is none. */
export const COLUMNS = [
  'en',
  'fr',
  'school',
  'levels',
  'subschools',
  'descriptors',
  'domains',
  'grants',
  'components',
  'castingTime',
  'range',
  'aim',
  'duration',
  'save',
  'resistance',
  'source',
  'pageEn',
  'pageFr',
  'aliasesEn',
  'aliasesFr',
] as const;
export type Column = (typeof COLUMNS)[number];
export const NO_PAGE = '-';

type Tree = Record<string, unknown>;

/** `timed rounds.gain=10 +dismissible` is `{ kind: 'timed', rounds: { gain: 10 }, dismissible: true }`. */
function readTree(text: string): Tree {
  const tree: Tree = {};
  for (const word of text.split(' ')) {
    const [path = '', value] = word.split('=');
    if (word.startsWith('+') || word.startsWith('-')) tree[word.slice(1)] = word.startsWith('+');
    else if (value === undefined) tree.kind = word;
    else {
      const [key = '', inner] = path.split('.');
      const leaf = value === '{}' ? {} : Number.isNaN(Number(value)) ? value : Number(value);
      tree[key] = inner ? { ...(tree[key] as Tree | undefined), [inner]: leaf } : leaf;
    }
  }
  return tree;
}

/** Most spells share their range, save and so on: each is read once. */
const trees = new Map<string, Tree>();

function sharedTree<T>(text: string): T {
  let tree = trees.get(text);
  if (!tree) {
    tree = readTree(text);
    trees.set(text, tree);
  }
  return tree as T;
}

function readLevels(text: string): Record<string, number> {
  const levels: Record<string, number> = {};
  for (let at = 0; at < text.length; at += 5) {
    levels[CLASS_BY_CODE[text.slice(at, at + 3)] as string] = Number(text[at + 3]);
  }
  return levels;
}

const POSITION = Object.fromEntries(COLUMNS.map((column, at) => [column, at])) as Record<Column, number>;

/** Gives the text of any field of a row, with nothing else read. */
export function fieldsOf(row: string): (column: Column) => string {
  const fields = row.split('|');
  return (column: Column): string => fields[POSITION[column]] ?? '';
}

export function readRow(id: string, row: string): SpellFacts {
  const field = fieldsOf(row);
  const [en, fr] = [field('en'), field('fr')];
  const links: { en?: string; fr?: string } = {};
  if (field('pageEn') !== NO_PAGE) {
    links.en = `https://aonprd.com/SpellDisplay.aspx?ItemName=${encodeURIComponent(field('pageEn') || en)}`;
  }
  if (fr && field('pageFr') !== NO_PAGE) {
    links.fr = `https://www.pathfinder-fr.org/Wiki/Pathfinder-RPG.${encodeURIComponent(field('pageFr') || fr)}.ashx`;
  }
  const spell: { -readonly [Key in keyof Spell]: Spell[Key] } = {
    id,
    name: fr ? { en, fr } : { en },
    school: field('school') as School,
    descriptors: field('descriptors') ? (field('descriptors').split(' ') as Descriptor[]) : [],
    levels: readLevels(field('levels')),
    components: sharedTree(field('components')),
    castingTime: sharedTree(field('castingTime')),
    range: sharedTree(field('range')),
    aim: sharedTree(field('aim')),
    duration: sharedTree(field('duration')),
    save: sharedTree(field('save')),
    resistance: field('resistance') as Spell['resistance'],
    links,
  };
  if (field('subschools')) spell.subschools = field('subschools').split(' ');
  if (field('domains')) spell.domains = sharedTree(field('domains'));
  if (field('grants')) spell.grants = sharedTree(field('grants'));
  if (field('source')) spell.source = field('source');
  return spell;
}
