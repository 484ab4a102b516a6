import { featsOf } from '../casting/metamagic.ts';
import { profileOf } from '../creature/profile.ts';
import { saveTerms } from '../creature/rolls.ts';
import { actsOn, lastOf } from '../effects/common.ts';
import { isRoll } from '../effects/damage.ts';
import type { Impact, Landing } from '../effects/impact.ts';
import { intends, isAttack, isHarmless } from '../effects/intent.ts';
import { type Operation, operationsFor } from '../effects/operation.ts';
import { versionOf } from '../effects/version.ts';
import type { TargetOutcome } from '../result/result.ts';
import type { Target } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import type { Creature } from '../state/state.ts';

const LIVING = ['living-creature', 'humanoid', 'animal', 'ally'];

function welcomes({ play, who, spell }: Landing, { sheet: { side } }: Creature, target: Target): boolean {
  if (!intends(spell.mechanics, 'boon') || target.resists || target.foe) return false;
  return target.willing || (side !== undefined && who !== undefined && play.creature(who).sheet.side === side);
}

function isValid(spell: Spell, creature: Creature, operations: readonly Operation[]): boolean {
  if (lastOf(operations, 'invalid')) return false;
  const needsLife =
    operations.some(({ kind }) => kind === 'heal' || kind === 'restore') || LIVING.includes(spell.aim.subject ?? '');
  return creature.life.diedAt === null || !needsLife;
}

function resists({ play, who, spell, figures, penetration }: Landing, creature: Creature, target: Target): boolean {
  const applies = spell.resistance === 'yes' || spell.resistance === 'harmless';
  const value =
    applies && creature.id !== who && !target.lowersResistance ? profileOf(creature).spellResistance() : undefined;
  if (value === undefined) return false;
  const bonus = [{ reason: 'caster-level', value: figures.casterLevel } as const, ...penetration];
  return !play.passes('resistance', [{ reason: 'spell-resistance', value }], bonus, { target: creature.id });
}

function saves(
  { play, spell, figures }: Landing,
  creature: Creature,
  target: Target,
  operations: readonly Operation[],
): boolean {
  const { kind, save } = spell.save;
  if (save === undefined || kind === 'none' || kind === 'see-description' || target.willing) return false;
  if ((isHarmless(spell, operations) || intends(operations, 'peaceful')) && !target.resists) return false;
  const bonus = saveTerms(profileOf(creature), save, spell);
  const options = { target: creature.id, naturalOneFails: true, naturalTwentyPasses: true };
  const roll = (): boolean => play.passes('save', figures.saveDcTerms, bonus, options);
  return roll() && (!featsOf(figures.metamagic).some((feat) => feat.savesTwice) || roll());
}

/** What a save leaves. Unless the spell says otherwise, a "half" or "partial" one halves the dice and stops the rest. */
export function afterSave({ save }: Spell, operations: readonly Operation[], saved: boolean): Operation[] {
  const lessens = save.kind === 'half' || save.kind === 'partial';
  return operations.flatMap((one) => {
    const { onSave = lessens && isRoll(one) ? 'half' : 'negates' } = one;
    if (onSave === (saved ? 'negates' : 'only')) return [];
    return { ...one, onSave: saved && onSave === 'half' ? onSave : undefined };
  });
}

/** The touch, then spell resistance, then the save (S11). */
export function impactOn(landing: Landing, target: Target): Impact {
  const { play, spell, aim } = landing;
  const creature = play.creature(target.id);
  const met = operationsFor(spell, { version: versionOf(spell, aim.version), creature, foe: target.foe }).filter(
    ({ caster }) => !caster,
  );
  const now = met.filter((one) => actsOn(one, 'cast') && one.onSave !== 'only');
  const welcome = welcomes(landing, creature, target);
  const impact = (outcome: TargetOutcome): Impact => ({
    on: { who: target.id },
    target,
    outcome,
    harmful: !welcome && isAttack(spell, now),
    operations: outcome === 'affected' || outcome === 'saved' ? afterSave(spell, met, outcome === 'saved') : [],
  });
  if (!isValid(spell, creature, met)) return impact('invalid');
  if (target.touch === 'miss') return impact('missed');
  if (landing.unopposed) return impact('affected');
  if (resists(landing, creature, target)) return impact('resisted');
  return impact(!welcome && saves(landing, creature, target, now) ? 'saved' : 'affected');
}
