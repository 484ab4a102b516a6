import { profileOf } from '../creature/profile.ts';
import { lastOf, ofKind } from '../effects/common.ts';
import { losesSpells } from '../effects/revive.ts';
import type { Spell } from '../spell/spell.ts';
import type { Creature, State } from '../state/state.ts';
import { isCaster } from './scene.ts';

export { soulBindingOn } from '../effects/revive.ts';

const healsTheDead = ({ mechanics }: Spell): boolean => ofKind(mechanics, 'heal').some(({ revives }) => revives);
export const raises = (spell: Spell): boolean => lastOf(spell.mechanics, 'revive') !== undefined || healsTheDead(spell);
export const restores = ({ mechanics }: Spell): boolean => lastOf(mechanics, 'restore') !== undefined;

interface RemedyOptions {
  /** It removes either the temporary negative levels or a permanent one, and the creature has both. */
  readonly mustChoose: boolean;
  readonly mayLoseSpells: boolean;
  /** Whether it brings the creature back depends on how much it heals. */
  readonly restsOnDice: boolean;
}

/** What there is to decide, and to fear, in casting such a spell on a creature. */
export function remedyOptions(state: State, spell: Spell, creature: Creature): RemedyOptions {
  const { mechanics } = spell;
  const { permanentLevels } = creature.life;
  const hasBoth = permanentLevels > 0 && profileOf(creature).negativeLevels > permanentLevels;
  return {
    mustChoose: hasBoth && ofKind(mechanics, 'restore').some(({ greater }) => !greater),
    restsOnDice: healsTheDead(spell),
    mayLoseSpells: isCaster(creature) && ofKind(mechanics, 'revive').some((revival) => losesSpells(state, revival)),
  };
}
