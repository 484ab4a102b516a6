import { buildOf } from '../creature/build.ts';
import { knowledgeOf } from '../creature/knowledge.ts';
import type { Spell } from '../spell/spell.ts';
import type { Creature } from '../state/state.ts';

/** The lowest level at which one of its classes, or that class, has the spell within reach. */
export function levelFor({ sheet }: Creature, spell: Spell, as?: string): number | undefined {
  const levels = buildOf(sheet).casters.flatMap((caster) => {
    if (caster.id !== (as ?? caster.id)) return [];
    const knowledge = knowledgeOf(caster, spell);
    return typeof knowledge === 'string' || knowledge.level > caster.maxSpellLevel ? [] : knowledge.level;
  });
  return levels.length > 0 ? Math.min(...levels) : undefined;
}

/** Its class that casts from a spellbook. */
export function bookClassOf({ sheet }: Creature): string | undefined {
  return buildOf(sheet).casters.find(({ rules }) => rules.book)?.id;
}
