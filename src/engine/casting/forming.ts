import type { Caster } from '../creature/casters.ts';
import type { Profile } from '../creature/profile.ts';
import type { CastFields } from '../schema/steps.ts';
import type { Spell } from '../spell/spell.ts';
import type { Casting, State } from '../state/state.ts';
import { armorFailureTerms } from './armor.ts';
import type { Formed } from './attempt.ts';
import { isSwift, lengthened, ownTiming, STANDARD_ACTION, withMetamagic } from './casting-time.ts';
import { classPower, penetrationTerms, spellCombatTerms } from './class-power.ts';
import { needsOf } from './components.ts';
import { figuresOf } from './figures.ts';
import { Footing } from './footing.ts';
import type { SpellLevels } from './metamagic.ts';

const UNCENTERED_THOUGHT = 10;

function form(
  state: State,
  profile: Profile,
  caster: Caster,
  spell: Spell,
  shape: SpellLevels,
  spontaneous: boolean,
  step: CastFields,
): Formed {
  const { metamagic } = shape;
  const extract = caster.rules.magic === 'alchemy';
  const extend = step.extend ?? 0;
  const own = extract ? STANDARD_ACTION : withMetamagic(ownTiming(spell, step.castingRounds), metamagic, spontaneous);
  const timing = lengthened(own, shape.effectiveLevel, extend);
  const needs = needsOf(profile, caster, spell, metamagic);
  // Arcane Armor Training takes the round's one swift action.
  const trains = step.armorTraining !== false && !isSwift(timing);
  const { materialGp } = spell.components;
  const casting: Casting = {
    spell: figuresOf(spell, shape, timing, classPower(profile, caster, spell, shape, step.casterLevel), step.version),
    via: extract ? 'extract' : 'class',
    verbal: needs.verbal,
    somatic: needs.somatic,
    armor: needs.somatic && caster.rules.magic === 'arcane' ? armorFailureTerms(profile, caster, trains) : [],
    distractionDc: needs.thought && !step.centered ? [{ reason: 'thought-component', value: UNCENTERED_THOUGHT }] : [],
    defensive: spellCombatTerms(profile, caster, step.spellCombat),
    penetration: penetrationTerms(profile, caster.id, spell, metamagic),
    ...(materialGp !== undefined && { materialGp }),
    castingCheck: state.rules === 'slotless' && !step.bondedObject && step.pearl === undefined,
    extend,
  };
  return { casting, needs, footing: new Footing(profile, state.rulings, spell, casting) };
}

/** All else that `form` reads, as text. It is empty for the usual casting. */
function variantOf(shape: SpellLevels, spontaneous: boolean, step: CastFields): string {
  const options = [
    step.extend,
    step.casterLevel,
    step.castingRounds,
    step.spellCombat,
    step.centered,
    step.armorTraining,
    step.bondedObject,
    step.pearl && true,
    step.version,
  ];
  if (shape.metamagic.length === 0 && options.every((option) => option === undefined)) return '';
  return `${shape.metamagic} ${shape.effectiveLevel} ${spontaneous} ${options}`;
}

interface Remembered {
  readonly variant: string;
  readonly rules: State['rules'];
  readonly formed: Formed;
}

const KEPT_VARIANTS = 48;
const remembered = new WeakMap<Profile, Map<Spell, Remembered[]>>();

/** The figures of a casting by a class. They rarely change between casts, so they are worked out once. */
export function formCasting(
  state: State,
  profile: Profile,
  caster: Caster,
  spell: Spell,
  shape: SpellLevels,
  spontaneous: boolean,
  step: CastFields,
): Formed {
  let spells = remembered.get(profile);
  if (!spells) {
    spells = new Map();
    remembered.set(profile, spells);
  }
  const variant = variantOf(shape, spontaneous, step);
  const known = spells.get(spell) ?? [];
  for (const entry of known) {
    const { footing, casting } = entry.formed;
    const sameTable = entry.rules === state.rules && footing.rulings === state.rulings;
    if (entry.variant === variant && sameTable && footing.caster === caster && casting.spell.level === shape.level)
      return entry.formed;
  }
  const formed = form(state, profile, caster, spell, shape, spontaneous, step);
  spells.set(spell, [{ variant, rules: state.rules, formed }, ...known.slice(0, KEPT_VARIANTS)]);
  return formed;
}
