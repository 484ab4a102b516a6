import { featsOf } from '../casting/metamagic.ts';
import { profileOf } from '../creature/profile.ts';
import { saveTerms } from '../creature/rolls.ts';
import type { Play } from '../play.ts';
import type { TargetOutcome } from '../result/result.ts';
import type { Target } from '../schema/steps.ts';
import type { Payload } from '../spell/mechanics.ts';
import { payloadOf } from '../spell/payload.ts';
import type { Spell } from '../spell/spell.ts';
import type { Creature } from '../state/state.ts';
import type { Arrival } from './arrival.ts';

/** How one target fares, and what the spell then does to it. */
export interface Fate {
  readonly target: Target;
  readonly outcome: TargetOutcome;
  readonly payload: Payload;
  /** It saved, and takes half of what is rolled. */
  readonly halved: boolean;
  readonly harmful: boolean;
}

const NOTHING: Payload = {};
const LIVING = ['living-creature', 'humanoid', 'animal', 'ally'];

function isHarmless(spell: Spell, { dice }: Payload): boolean {
  if (dice && !dice.later) return dice.heals === true;
  return spell.save.harmless === true || (spell.save.kind === 'none' && spell.resistance === 'harmless');
}

/** S11: it damages, hampers, or allows a save other than a harmless one. */
export function isAttack(spell: Spell, payload: Payload): boolean {
  const { mechanics, save } = spell;
  if (payload === mechanics?.foes) return true;
  if (payload.dice && !payload.dice.later) return !payload.dice.heals;
  const stated = payload.attack ?? mechanics?.attack;
  if (stated !== undefined) return stated;
  return (
    !isHarmless(spell, payload) && (mechanics?.touch !== undefined || (save.kind !== 'none' && save.save !== undefined))
  );
}

function payloadFor({ spell, aim }: Arrival, creature: Creature, target: Target): Payload {
  const { mechanics } = spell;
  return (
    (creature.sheet.undead ? mechanics?.undead : undefined) ??
    (target.foe ? mechanics?.foes : undefined) ??
    payloadOf(spell, aim.version)
  );
}

function welcomes(play: Play, { who, spell }: Arrival, { sheet: { side } }: Creature, target: Target): boolean {
  if (!spell.mechanics?.boon || target.resists || target.foe) return false;
  return target.willing || (side !== undefined && who !== undefined && play.creature(who).sheet.side === side);
}

function isValid(spell: Spell, creature: Creature, payload: Payload): boolean {
  if (payload === spell.mechanics?.undead && Object.keys(payload).length === 0) return false;
  const needsLife = payload.dice?.heals || spell.mechanics?.restoration || LIVING.includes(spell.aim.subject ?? '');
  return creature.life.diedAt === null || !needsLife;
}

function resists(
  play: Play,
  { who, spell, figures, penetration }: Arrival,
  creature: Creature,
  target: Target,
): boolean {
  const applies = spell.resistance === 'yes' || spell.resistance === 'harmless';
  const value =
    applies && creature.id !== who && !target.lowersResistance ? profileOf(creature).spellResistance() : undefined;
  if (value === undefined) return false;
  const bonus = [{ reason: 'caster-level', value: figures.casterLevel } as const, ...penetration];
  return !play.passes('resistance', [{ reason: 'spell-resistance', value }], bonus, { target: creature.id });
}

function saves(play: Play, { spell, figures }: Arrival, creature: Creature, target: Target, payload: Payload): boolean {
  const { kind, save } = spell.save;
  if (save === undefined || kind === 'none' || kind === 'see-description' || target.willing) return false;
  if ((isHarmless(spell, payload) || spell.mechanics?.attack === false) && !target.resists) return false;
  const bonus = saveTerms(profileOf(creature), save, spell);
  const roll = (): boolean =>
    play.passes('save', figures.saveDcTerms, bonus, {
      target: creature.id,
      naturalOneFails: true,
      naturalTwentyPasses: true,
    });
  return roll() && (!featsOf(figures.metamagic).some((feat) => feat.savesTwice) || roll());
}

/** With no word from the spell, half of the dice and of a rolled penalty are all that a lesser effect leaves. */
function lessened(spell: Spell, { dice, bonuses, rounds }: Payload): Payload {
  const { kind } = spell.save;
  if (kind !== 'half' && kind !== 'partial') return NOTHING;
  const rolled = kind === 'half' ? bonuses?.filter((bonus) => bonus.dice) : undefined;
  return rolled?.length ? { dice, bonuses: rolled, rounds } : { dice };
}

/** S11: the touch, then spell resistance, then the save. */
export function fateOf(play: Play, arrival: Arrival, target: Target): Fate {
  const { spell } = arrival;
  const creature = play.creature(target.id);
  const payload = payloadFor(arrival, creature, target);
  const welcome = welcomes(play, arrival, creature, target);
  const harmful = !welcome && isAttack(spell, payload);
  const fate = (outcome: TargetOutcome, left = NOTHING, halved = false): Fate => ({
    target,
    outcome,
    payload: left,
    halved,
    harmful,
  });
  if (!isValid(spell, creature, payload)) return fate('invalid');
  if (target.touch === 'miss') return fate('missed');
  if (arrival.unopposed) return fate('affected', payload);
  if (resists(play, arrival, creature, target)) return fate('resisted');
  if (welcome || !saves(play, arrival, creature, target, payload)) return fate('affected', payload);
  return payload.onSave ? fate('saved', payload.onSave) : fate('saved', lessened(spell, payload), true);
}
