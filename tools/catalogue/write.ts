import { CLASS_BY_CODE, COLUMNS, type Column, NO_PAGE } from '../../src/catalogue/row.ts';
import { toId } from '../../src/engine/fold.ts';
import type { SpellFacts } from '../../src/engine/spell/spell.ts';
import type { Name, NameLanguage } from '../../src/engine/vocabulary.ts';

/** A spell, with what finds it and links to it. */
export interface Listing extends Omit<SpellFacts, 'links'> {
  readonly pages: Partial<Name>;
  readonly aliases: Readonly<Record<NameLanguage, readonly string[]>>;
}

export function writeTree(tree: object | undefined): string {
  const words = Object.entries(tree ?? {}).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    if (key === 'kind') return String(value);
    if (typeof value === 'boolean') return `${value ? '+' : '-'}${key}`;
    if (typeof value !== 'object') return `${key}=${value}`;
    const leaves = Object.entries(value as object).map(([inner, leaf]) => `${key}.${inner}=${leaf}`);
    return leaves.length > 0 ? leaves : `${key}={}`;
  });
  return words.join(' ');
}

export function writeRow(spell: Listing): string {
  const page = (lang: NameLanguage): string =>
    spell.pages[lang] === spell.name[lang] ? '' : (spell.pages[lang] ?? NO_PAGE);
  const fields: Record<Column, string> = {
    en: spell.name.en,
    fr: spell.name.fr ?? '',
    school: spell.school,
    levels: Object.entries(CLASS_BY_CODE)
      .flatMap(([code, id]) => (id in spell.levels ? `${code}${spell.levels[id]}` : []))
      .join(' '),
    subschools: spell.subschools?.join(' ') ?? '',
    descriptors: spell.descriptors.join(' '),
    domains: writeTree(spell.domains),
    grants: writeTree(spell.grants),
    components: writeTree(spell.components),
    castingTime: writeTree(spell.castingTime),
    range: writeTree(spell.range),
    aim: writeTree(spell.aim),
    duration: writeTree(spell.duration),
    save: writeTree(spell.save),
    resistance: spell.resistance,
    source: spell.source ?? '',
    pageEn: page('en'),
    pageFr: page('fr'),
    aliasesEn: spell.aliases.en.join(';'),
    aliasesFr: spell.aliases.fr.join(';'),
  };
  const barred = COLUMNS.find((column) => fields[column].includes('|'));
  if (barred) throw new Error(`${spell.id}: the field ${barred} holds a bar, which separates fields`);
  return COLUMNS.map((column) => fields[column])
    .join('|')
    .replace(/\|+$/, '');
}

/** The second key, when there is one, is always the name that a French list shows. */
export function writeKeys({ id, name, aliases }: Listing): string {
  const french = toId(name.fr ?? name.en);
  const others = [...new Set([...aliases.en, ...aliases.fr].map(toId))];
  return (french === id && others.length === 0 ? [id] : [id, french, ...others]).join(' ');
}

/** A JSON list with one item a line, so that a change to a spell is a change to a line. */
export function jsonLines(items: readonly unknown[]): string {
  return `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
}
