import { buildOf } from '../../../rules/creature/build.ts';
import { knowledgeOf } from '../../../rules/creature/knowledge.ts';
import type { Sheet } from '../../../rules/schema/sheet.ts';
import { spellAtTable } from '../../../rules/spell/look-up.ts';
import { entryOf } from '../../../rules/standard/slots.ts';
import { type Creature, slotsOf } from '../../../rules/state/state.ts';
import { definitionOf } from '../book/own-spell.ts';
import { standingOf } from '../correct/standing.ts';
import type { Basis } from '../preview.ts';
import type { Parcel } from './parcel.ts';

/** Its sheet, with the spells that are in its slots. */
export function withPrepared(creature: Creature): Sheet {
  const classes = creature.sheet.classes?.map((entry) => {
    const prepared = slotsOf(creature, entry.class).uses.flatMap((use) => (use.copy ? entryOf(use, use.copy) : []));
    return prepared.length > 0 ? { ...entry, prepared } : entry;
  });
  return { ...creature.sheet, classes };
}

function spellsNamedBy({ classes = [], items = [], bonuses = [], feats = [], favorites = [] }: Sheet): Set<string> {
  const holders = [
    ...classes.flatMap(({ extraSpells = [], prepared = [] }) => [...extraSpells, ...prepared]),
    ...items.flatMap((item) => (item.kind === 'staff' ? item.spells : 'spell' in item ? [item] : [])),
    ...bonuses,
  ];
  return new Set([
    ...holders.flatMap(({ spell }) => spell ?? []),
    ...classes.flatMap(({ spells = [] }) => spells),
    ...feats.flatMap((feat) => feat.split(':').slice(1)),
    ...favorites,
  ]);
}

/** Of the campaign's own spells and notes, only those that the character can use go with it. */
export function pack({ state, spells }: Basis, given: Creature): Parcel {
  // The receiver's slots hold only copies, and the standing names each by its place.
  const slots = Object.entries(given.slots).map(([id, own]) => [
    id,
    { ...own, uses: own.uses.toSorted((a, b) => Number(!a.copy) - Number(!b.copy)) },
  ]);
  const creature = { ...given, slots: Object.fromEntries(slots) };
  const sheet = withPrepared(creature);
  const { casters } = buildOf(creature.sheet);
  const lists = casters
    .map(({ id }) => [id, slotsOf(creature, id).yesterday] as const)
    .filter(([, list]) => list.length > 0);
  const named = new Set([...spellsNamedBy(sheet), ...lists.flatMap(([, list]) => list.map(({ spell }) => spell))]);
  const isUsed = (id: string): boolean => {
    const spell = spellAtTable(state, spells, id);
    return named.has(id) || casters.some((caster) => spell && typeof knowledgeOf(caster, spell) !== 'string');
  };
  return {
    creature: sheet,
    spells: state.spells.filter(({ id }) => isUsed(id)).map(definitionOf),
    notes: state.notes.filter(({ spell }) => isUsed(spell)),
    yesterday: Object.fromEntries(lists),
    standing: { ...standingOf(creature) },
  };
}
