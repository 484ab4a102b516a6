/** The casting check, fatigue and spellbooks: V2 to V7, V11, V12. */
import { DAY, type Facts, factsOf, isArcane, modifier } from './facts.ts';
import {
  type Caster,
  type Casting,
  type ClassSheet,
  domainLevels,
  highestLevel,
  isConvertible,
  isOpposed,
  lowestLevel,
  refused,
  type World,
} from './world.ts';

/** Favourable affinities less unfavourable ones: each is +2 and halves the fatigue. */
function affinity({ rulings }: World, { sheet }: Caster, { of, facts }: Casting): number {
  const innate = (one: ClassSheet) =>
    one.class === 'sorcerer' || (one.class === 'bard' && rulings.bardsShareSorcererAffinity);
  const sorcerous = rulings.sorcererAffinityCrossesClasses ? sheet.classes.some(innate) : innate(of);
  const count = [
    of.school === facts.school,
    sorcerous,
    domainLevels(of, facts).length > 0,
    isConvertible(of, facts),
  ].filter(Boolean).length;
  return (rulings.affinitiesCombine ? count : Math.min(1, count)) - Number(isOpposed(of, facts));
}

export function tire(world: World, caster: Caster, casting: Casting): void {
  const amount = (world.rulings.fatigueByLevel[casting.effectiveLevel] ?? 0) / 2 ** affinity(world, caster, casting);
  const first = caster.fatigue === 0;
  if (caster.night && isArcane(casting.of.class)) caster.nightFatigue += amount;
  else caster.fatigue += amount;
  if (first || casting.effectiveLevel > 0 || world.rulings.cantripsRestartRecovery) caster.lastCast = world.clock;
}

export function castingCheck(world: World, caster: Caster, casting: Casting): string {
  const { of, step, effectiveLevel } = casting;
  const { dcBase, dcPerLevel, naturalTwentyCasts } = world.rulings;
  const burden = Math.floor(caster.tiredness()) + (isArcane(of.class) ? caster.debt : 0);
  const bonus = caster.concentration(of) + 2 * (affinity(world, caster, casting) + (step.extend ?? 0)) - burden;
  if (step.bondedObject || (effectiveLevel === 0 && bonus >= 0)) return 'cast';
  const dc = effectiveLevel === 0 ? 0 : dcBase + dcPerLevel * effectiveLevel;
  const die = step.take10 && !casting.distracted ? 10 : world.roll('casting', 20);
  const short = dc - die - bonus;
  if (world.d20('casting', dc, bonus, die, short <= 0 || (die === 20 && naturalTwentyCasts))) return 'cast';
  if (short < 5) return 'fizzled';
  return die === 1 ? 'mishap' : 'strained';
}

export function recalls(world: World, caster: Caster, { facts, level }: Casting): boolean {
  if (caster.bookLostAt === undefined) return true;
  const since = Math.max(caster.bookLostAt, caster.refreshed.get(facts.id) ?? 0);
  const days = Math.floor((world.clock - since) / DAY) - Math.max(0, modifier(caster.sheet.abilities.int));
  return world.d100('recall', Math.min(100, level * days));
}

export function borrow(
  world: World,
  caster: Caster,
  of: ClassSheet,
  book: string,
  spells: string[],
  readMagic: boolean,
) {
  if (caster.booksTried.has(book)) return refused('already-used');
  caster.booksTried.add(book);
  const skill = caster.sheet.skills.spellcraft - caster.negativeLevels;
  const deciphers = (facts: Facts) => {
    const key = `${book} ${facts.id}`;
    if (readMagic || caster.deciphered.has(key) || world.d20('decipher', 20 + lowestLevel(of, facts), skill))
      caster.deciphered.add(key);
    return caster.deciphered.has(key);
  };
  const read = spells.map(factsOf).filter((facts) => lowestLevel(of, facts) < Infinity && deciphers(facts));
  for (let level = highestLevel(of); level >= 1; level--) {
    if (!world.d20('study', 15 + level, skill)) continue;
    for (const facts of read) if (lowestLevel(of, facts) <= level) caster.refreshed.set(facts.id, world.clock);
    return { outcome: 'passed' };
  }
  return { outcome: 'failed' };
}
