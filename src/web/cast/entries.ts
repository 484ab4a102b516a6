/** The lines of a caster's spell list. */

import { createSearch, type Search } from '../../catalogue/search.ts';
import type { Caster, CastFields, ClassStatus, Creature, Spell, Status } from '../../engine/index.ts';
import {
  buildOf,
  convertsTo,
  type Knowledge,
  knowledgeOf,
  nameIn,
  spellAtTable,
  spellsAtTable,
  usualMake,
} from '../../engine/index.ts';
import type { Game } from '../game/game.ts';

export interface Entry {
  readonly key: string;
  readonly spell: Spell;
  /** That of its slot, for a prepared copy. */
  readonly level: number;
  readonly caster?: Caster;
  /** What a step must say to cast this very line. */
  readonly fields: Pick<CastFields, 'as' | 'item' | 'metamagic' | 'heightenTo'>;
  /** Prepared copies not yet spent. */
  readonly ready?: number;
  /** An item's uses. `null` is at will. */
  readonly left?: number | null;
  /** In the book or on the class list, but not prepared today. */
  readonly unprepared?: boolean;
}

export interface Repertoire {
  /** What each class knows and has the level for, by name. */
  readonly known: ReadonlyMap<string, readonly (readonly [Spell, Knowledge])[]>;
  readonly search: Search;
}

type Books = Pick<Game, 'state' | 'spells' | 'w'>;

/** A written list is all that a class knows, unless a domain, a bloodline or the like adds to it. */
function candidatesFor({ state, spells }: Books, { entry, domains, option, converts, rules }: Caster): Spell[] {
  if (!entry.spells || domains.length > 0 || (option ?? converts ?? rules.knowsFree))
    return spellsAtTable(state, spells);
  const ids = new Set([...entry.spells, ...(entry.extraSpells ?? []).map(({ spell }) => spell)]);
  return [...ids].flatMap((id) => spellAtTable(state, spells, id) ?? []);
}

function knownBy(books: Books, caster: Caster): (readonly [Spell, Knowledge])[] {
  const { lang } = books.w;
  const { compare } = new Intl.Collator(lang);
  const known: [Spell, Knowledge][] = [];
  for (const spell of candidatesFor(books, caster)) {
    const knowledge = knowledgeOf(caster, spell);
    if (typeof knowledge !== 'string' && knowledge.level <= caster.maxSpellLevel) known.push([spell, knowledge]);
  }
  return known.sort(([a], [b]) => compare(nameIn(a.name, lang), nameIn(b.name, lang)));
}

function itemEntries({ state, spells }: Books, creature: Creature, status?: Status): Entry[] {
  return buildOf(creature.sheet).items.flatMap((item) => {
    const held = item.kind === 'staff' ? item.spells : 'spell' in item ? [item] : [];
    return held.flatMap(({ spell: id, spellLevel }) => {
      const spell = spellAtTable(state, spells, id);
      if (!spell) return [];
      const level = usualMake(spell, spellLevel)?.level ?? 0;
      const left = status?.items.find((one) => one.id === item.id)?.left;
      return { key: `${item.id}/${id}/item`, spell, level, fields: { item: item.id }, left };
    });
  });
}

/** It reads the whole catalogue for some classes, so it is worth keeping until the sheet changes. */
export function repertoireOf(books: Books, creature: Creature): Repertoire {
  const known = new Map(buildOf(creature.sheet).casters.map((caster) => [caster.id, knownBy(books, caster)]));
  const all = new Set([
    ...[...known.values()].flatMap((list) => list.map(([spell]) => spell)),
    ...itemEntries(books, creature).map(({ spell }) => spell),
  ]);
  return { known, search: createSearch([...all]) };
}

function preparedEntries({ state, spells, w }: Books, caster: Caster, { prepared }: ClassStatus): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { spell: id, metamagic, heightenTo, slotLevel, spent } of prepared) {
    const spell = spellAtTable(state, spells, id);
    const key = [caster.id, id, ...(metamagic ?? []), ...(heightenTo ? [heightenTo] : [])].join('/');
    const same = entries.get(key);
    const ready = (same?.ready ?? 0) + Number(!spent);
    const level = Math.min(slotLevel, same?.level ?? slotLevel);
    if (spell) entries.set(key, { key, spell, level, caster, ready, fields: { as: caster.id, metamagic, heightenTo } });
  }
  const { name, lang } = w;
  return [...entries.values()].sort((a, b) => name.spell(a.spell.id).localeCompare(name.spell(b.spell.id), lang));
}

function needsPreparing(caster: Caster, spell: Spell, { special }: Knowledge): boolean {
  const converted = convertsTo(spell, caster.converts);
  return !caster.entry.castsUnprepared && !converted && !(caster.rules.grant?.ownSlots && special !== undefined);
}

export function entriesOf(books: Books, creature: Creature, status: Status, { known }: Repertoire): Entry[] {
  const ofClasses = buildOf(creature.sheet).casters.flatMap((caster) => {
    const prepares = books.state.rules === 'standard' && caster.rules.casting !== 'spontaneous';
    const classStatus = status.classes[caster.id];
    const prepared = prepares && classStatus ? preparedEntries(books, caster, classStatus) : [];
    const taken = new Set(prepared.map(({ key }) => key));
    const fields = { as: caster.id };
    const others = (known.get(caster.id) ?? []).map(([spell, knowledge]) => ({
      key: `${caster.id}/${spell.id}`,
      spell,
      level: knowledge.level,
      caster,
      fields,
      unprepared: prepares && needsPreparing(caster, spell, knowledge),
    }));
    return [...prepared, ...others.filter(({ key }) => !taken.has(key))];
  });
  return [...ofClasses.sort((a, b) => b.level - a.level), ...itemEntries(books, creature, status)];
}

/** The items that hold no spell: pearls, rods and daily counters. The others are in the spell list. */
export function aidsIn({ items }: Status): Status['items'] {
  return items.filter(({ kind }) => kind === 'pearl' || kind === 'rod' || kind === 'counter');
}
