import {
  buildOf,
  type Creature,
  type FieldsOf,
  knowledgeOf,
  type Spell,
  type StepInput,
  type Table,
  tableAfter,
  wayToCast,
} from '../../../engine/index.ts';

/** A way in which a creature could cast a spell now. */
export interface Offer {
  readonly spell: Spell;
  readonly fields: FieldsOf<'begin'>;
  /** The step that prepares it in an open slot, if it needs one. */
  readonly first: readonly StepInput[];
}

/** The lowest level at which one of its classes has the spell within reach. */
export function levelFor({ sheet }: Creature, spell: Spell): number | undefined {
  const levels = buildOf(sheet).casters.flatMap((caster) => {
    const knowledge = knowledgeOf(caster, spell);
    return typeof knowledge === 'string' || knowledge.level > caster.maxSpellLevel ? [] : knowledge.level;
  });
  return levels.length > 0 ? Math.min(...levels) : undefined;
}

export function readyOffer({ state }: Table, creature: Creature, spell: Spell): Offer | undefined {
  for (const caster of buildOf(creature.sheet).casters) {
    const way = wayToCast(state, creature, caster, spell)?.way;
    if (way) return { spell, fields: { who: creature.id, spell: spell.id, as: caster.id, ...way }, first: [] };
  }
  return undefined;
}

function isAllowed(table: Table, { fields, first }: Offer): boolean {
  return !tableAfter(table, first).decide({ do: 'begin', ...fields, ask: true }).result.refusal;
}

/** From what its classes have left, or else from a slot that is still open. */
export function classOffer(table: Table, creature: Creature, spell: Spell): Offer | undefined {
  if (levelFor(creature, spell) === undefined) return undefined;
  const who = creature.id;
  return (
    readyOffer(table, creature, spell) ??
    buildOf(creature.sheet)
      .casters.map(({ id: as }): Offer => {
        return { spell, fields: { who, spell: spell.id, as }, first: [{ do: 'prepare', who, as, spells: [spell.id] }] };
      })
      .find((offer) => isAllowed(table, offer))
  );
}

/** Its scrolls, wands, staves and spell-like abilities that hold the spell. */
export function itemOffers(table: Table, { id: who, sheet }: Creature, spell: Spell): Offer[] {
  return (sheet.items ?? [])
    .filter((item) =>
      ('spells' in item ? item.spells : [item]).some((held) => 'spell' in held && held.spell === spell.id),
    )
    .map((item) => ({ spell, fields: { who, spell: spell.id, item: item.id }, first: [] }))
    .filter((offer) => isAllowed(table, offer));
}

/** Every way in which anyone at the table could cast one of these spells now. */
export function offersAt(table: Table, spells: readonly Spell[]): Offer[] {
  return table.state.creatures.flatMap((creature) =>
    spells.flatMap((spell) => [classOffer(table, creature, spell) ?? [], itemOffers(table, creature, spell)].flat()),
  );
}
