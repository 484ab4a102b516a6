import type { Caster } from '../rules/creature/casters.ts';
import { domainLevel, grantedLevel, knowledgeOf } from '../rules/creature/knowledge.ts';
import { profileOf } from '../rules/creature/profile.ts';
import type { Step } from '../rules/schema/steps.ts';
import type { SpellSource } from '../rules/spell/source.ts';
import type { Spell } from '../rules/spell/spell.ts';
import { type Creature, creatureOf, type State } from '../rules/state/state.ts';
import { chancesBy, fallsOf, outcomeOf, outOfTurn } from './branches.ts';
import { changesIn, roundsToNight } from './moves.ts';
import type { Chances } from './result.ts';

/** How every spell of a list would be cast. The ids are exact. */
export type Manner = Pick<
  Step<'cast'>,
  'who' | 'as' | 'metamagic' | 'distractions' | 'threatened' | 'take10' | 'extend' | 'modifiers'
>;

/** The spells, schools and descriptors that something of the creature's singles out. */
function singledOut(creature: Creature): Set<string | undefined> {
  const { casters, bonuses, feats } = profileOf(creature).build;
  return new Set([
    ...casters.flatMap(({ school, opposed }) => [school, ...opposed]),
    ...bonuses.flatMap(({ school, descriptor, spell }) => [school, descriptor, spell]),
    ...feats.map(({ choice }) => choice),
    ...creature.book.refreshed.map(([spell]) => spell),
    ...Object.values(creature.slots).flatMap(({ uses }) => uses.map(({ copy }) => copy?.spell)),
  ]);
}

function knownAs(caster: Caster, spell: Spell): string {
  const knowledge = knowledgeOf(caster, spell);
  if (typeof knowledge === 'string') return '-';
  if (caster.domains.length === 0 && caster.option === undefined) return `${knowledge.level}`;
  return `${knowledge.level},${knowledge.plain},${domainLevel(caster, spell)},${grantedLevel(caster, spell)}`;
}

/** All that the rules can read of a spell with no target, for this caster at this moment. */
function likenessFor(state: State, manner: Manner): (spell: Spell) => string {
  const creature = creatureOf(state, manner.who);
  const { sheet, situation, effects } = creature;
  const { build, conditions } = profileOf(creature);
  const singled = singledOut(creature);
  const byDescriptor = build.bonuses.some(({ descriptor }) => descriptor !== undefined);
  const distracted = situation.distractions.length > 0 || Boolean(manner.distractions?.length);
  const hindered =
    Boolean(sheet.armor ?? sheet.shield) ||
    distracted ||
    conditions.length + situation.missing.length > 0 ||
    effects.some(({ harmful, conditions: brought }) => harmful || brought);
  const timed = Boolean(manner.extend || manner.metamagic?.length || creature.concentrating);
  const calmFor = timed ? 0 : Math.min(roundsToNight(state, manner.who), ...changesIn(state, manner.who));
  return (spell) => {
    const { id, school, components, castingTime } = spell;
    if (singled.has(id)) return id;
    let likeness = singled.has(school) ? school : '';
    for (const caster of build.casters) likeness += ` ${knownAs(caster, spell)}`;
    if (spell.mechanics?.conversion) likeness += spell.mechanics.conversion;
    if (byDescriptor) likeness += spell.descriptors.filter((word) => singled.has(word));
    if (hindered) {
      const { verbal, somatic, verbalOrSomatic, material, materialGp, focus, divineFocus } = components;
      likeness += `|${verbal}${somatic}${verbalOrSomatic}`;
      if (distracted || situation.missing.length > 0) likeness += `${material}${materialGp}${focus}${divineFocus}`;
    }
    // A long casting differs only if something happens meanwhile. Arcane Armor Training needs the swift action.
    if (castingTime.kind === 'long' && castingTime.rounds >= calmFor) return `${likeness}|${castingTime.rounds}`;
    return hindered ? likeness + castingTime.kind : likeness;
  };
}

/**
 * The outcomes of a first attempt at each spell of `list`, in order: `{ refused: '1' }` for one that cannot be cast.
 * The rules run once for all the spells that they cannot tell apart, which share one answer.
 */
export function spellChances(table: State, manner: Manner, list: readonly Spell[], spells: SpellSource): Chances[] {
  const state = outOfTurn(table);
  const likenessOf = likenessFor(state, manner);
  const known = new Map<string, Chances>();
  return list.map((spell) => {
    const likeness = likenessOf(spell);
    let chances = known.get(likeness);
    if (!chances) {
      chances = chancesBy(fallsOf(state, { ...manner, do: 'cast', spell: spell.id }, spells), outcomeOf);
      known.set(likeness, chances);
    }
    return chances;
  });
}
