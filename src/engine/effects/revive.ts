import type * as v from 'valibot';
import { baseScore } from '../creature/abilities.ts';
import { profileOf } from '../creature/profile.ts';
import { changeLife, comeToLife, raiseTo } from '../life/death.ts';
import type { Play } from '../play.ts';
import type { Cause } from '../result/result.ts';
import { rulesOf } from '../rule-set.ts';
import { flag, whole, word } from '../schema/fields.ts';
import { scaled } from '../spell/formula.ts';
import { atCasterLevel } from '../spell/scaling.ts';
import { changeSlots, openSlots } from '../standard/slots.ts';
import type { Effect } from '../state/effect.ts';
import { type Creature, type SlotUse, type State, slotsOf } from '../state/state.ts';
import { DAY } from '../time.ts';
import { lastOf, operation } from './common.ts';
import { creatureIn, type Impact, type Landing } from './impact.ts';
import type { Lasting } from './operation.ts';
import { shedTemporaryLevels } from './restore.ts';

export const revive = operation('revive', {
  maxDaysDead: scaled(0, 1e9),
  /** The least that must remain. */
  body: word(['whole', 'part', 'none']),
  negativeLevels: whole(0, 200),
  /** Each unspent spell or slot is lost on an even chance. */
  losesSpells: flag,
  /** It comes back with 1 hit point a Hit Die, and not with all. */
  weakened: flag,
  /** It cannot help the victim of a death effect. */
  notDeathEffects: flag,
});
type Revival = v.InferOutput<typeof revive>;

/** While it lasts, a corpse grows no older for a spell that would raise it. */
export const preserve = operation('preserve', {});

function preservedFor({ effects }: Creature, clock: number): number {
  const preserving = effects.filter(({ operations }) => lastOf(operations, 'preserve'));
  return Math.max(0, ...preserving.map(({ endsAt }) => (endsAt ?? clock) - clock));
}

/** The whole duration is credited at once, since the effect may be gone by the time that it is asked. */
export function preserveBody({ play, figures }: Landing, impact: Impact): Lasting {
  const who = creatureIn(impact);
  const creature = who === undefined ? undefined : play.creature(who);
  if (creature && creature.life.diedAt !== null) {
    const gained = Math.max(0, (figures.durationRounds ?? 0) - preservedFor(creature, play.state.clock));
    changeLife(play, creature.id, { preserved: (creature.life.preserved ?? 0) + gained });
  }
  return { kind: 'preserve' };
}

const REMAINS = ['none', 'part', 'whole'];
const CON_FOR_A_LEVEL = 2;

export function soulBindingOn({ effects }: Creature): Effect | undefined {
  return effects.find(({ operations }) => lastOf(operations, 'trap-soul'));
}

export function losesSpells(state: State, revival: Revival): boolean {
  return revival.losesSpells === true && rulesOf(state).usesSlots;
}

function obstacle(creature: Creature, revival: Revival, casterLevel: number, clock: number): Cause | undefined {
  const { life } = creature;
  if (life.diedAt === null) return 'not-dead';
  if (life.soulTrapped || soulBindingOn(creature)) return 'soul-trapped';
  if (life.deathEffect && revival.notDeathEffects) return 'death-effect';
  if (REMAINS.indexOf(life.body) < REMAINS.indexOf(revival.body)) return 'body-missing';
  const deadFor = clock - life.diedAt - (life.preserved ?? 0) + preservedFor(creature, clock);
  return deadFor > atCasterLevel(revival.maxDaysDead, casterLevel) * DAY ? 'dead-too-long' : undefined;
}

/** Each unspent prepared spell, or slot of a caster who does not prepare, is lost on an even chance. */
function loseSpells(play: Play, who: string): number {
  const spentAt = play.state.clock;
  const isLost = (): boolean => play.dice.sum({ id: 'spell-loss', count: 1, sides: 100, target: who }) <= 50;
  let lost = 0;
  for (const caster of profileOf(play.creature(who)).build.casters) {
    const { uses } = slotsOf(play.creature(who), caster.id);
    const dropped = uses.filter((use) => use.pool !== 'list' && use.spentAt === undefined && isLost());
    const added: SlotUse[] = dropped.map((use) => ({ ...use, spentAt }));
    const castsFromSlots = caster.rules.casting !== 'prepared' || caster.entry.castsUnprepared;
    for (let level = 1; castsFromSlots && level <= caster.maxSpellLevel; level++) {
      for (let open = openSlots(caster, uses, 'class', level); open > 0; open--)
        if (isLost()) added.push({ pool: 'class', level, count: 1, spentAt });
    }
    if (added.length > 0) changeSlots(play, who, caster.id, { dropped, added });
    lost += added.length;
  }
  return lost;
}

/** S14: what keeps the creature dead, if anything does. */
export function bringBack(
  play: Play,
  caller: string | undefined,
  who: string,
  revival: Revival,
  casterLevel: number,
): Cause | undefined {
  const creature = play.creature(who);
  const blocked = obstacle(creature, revival, casterLevel, play.state.clock);
  if (blocked) return blocked;
  if (caller !== undefined) {
    const { alignment, deity } = play.creature(caller).sheet;
    play.tell({ kind: 'soul-called', who, caller, ...(alignment && { alignment }), ...(deity && { deity }) });
  }
  const { life } = creature;
  if (!life.willing) return 'soul-unwilling';

  const { borneLevels: borne, build } = profileOf(creature);
  // Temporary levels that killed it would kill it again.
  const sheds = borne >= build.hitDice;
  const room = Math.max(0, build.hitDice - 1 - (sheds ? life.permanentLevels : borne));
  const negativeLevels = Math.min(revival.negativeLevels, room);
  const unpaid = revival.negativeLevels - negativeLevels;
  const conLost = CON_FOR_A_LEVEL * (build.hitDice === 1 ? Math.min(1, unpaid) : unpaid);
  if (conLost > 0 && baseScore(creature.sheet, 'con') - life.conDrain - conLost <= 0) return 'no-constitution';
  if (sheds) shedTemporaryLevels(play, who);
  comeToLife(play, who, {
    permanentLevels: Math.min(build.hitDice - 1, life.permanentLevels + negativeLevels),
    conDrain: life.conDrain + conLost,
  });
  raiseTo(play, who, revival.weakened ? build.hitDice : Infinity);
  const spellsLost = losesSpells(play.state, revival) ? loseSpells(play, who) : 0;
  play.tell({ kind: 'revived', who, negativeLevels, conLost, spellsLost });
  return undefined;
}
