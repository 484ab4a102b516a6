import { type Amount, isWeaponDamage, nextBlow, type Stopped, type TypeDefence, takenOf } from '../engine/index.ts';
import { commas, detailed, lower, type Maybe, present, spaced } from './intl.ts';
import type { Locale } from './locale.ts';
import { groupBy } from './rows.ts';

/** Damage and healing, from the dice to what is taken. Every figure on the way is `takenOf`'s. */

/** Past so many rolls on one target, only their sum is given. */
const MOST_DETAILED = 12;

function diceSteps({ results: { amounts }, targets, units }: Locale, amount: Amount): string[] {
  const { count, sides, plus, rolled, factor, maximized, extra, halved, lessened, total, taken } = amount;
  const dice = `${count}d${sides}`;
  return present([
    count === 0 && (plus !== total || total !== taken) && units.number(plus),
    count > 0 && (maximized ? `${dice} ${amounts.maximum} = ${count * sides}` : `${dice} = ${rolled}`),
    count > 0 && plus && units.signed(plus),
    factor > 1 && (maximized ? `+ ${amounts.halfOfRoll} ${rolled + plus}` : `× ${units.number(factor)}`),
    extra && units.signed(extra),
    lessened && targets.defences.lessened,
    halved && amounts.halved,
  ]);
}

function defenceSteps({ name, targets: { defences: words }, units }: Locale, amount: Amount, before: Stopped): Maybe[] {
  const { total, taken, defences: { evaded, parts = [] } = {} } = amount;
  const whole = takenOf(total, { evaded }).taken;
  const { taken: through, stopped } = takenOf(total, { evaded, parts: amount.defences?.parts }, before);
  const to = (label: string, left: number): string => `${label} → ${units.number(left)}`;
  const ofPart = ({ energy, halved, vulnerable, immune }: TypeDefence, place: number): Maybe[] => {
    const share = (own: TypeDefence): number =>
      takenOf(whole, { parts: parts.map((_, other) => (other === place ? own : { immune: true })) }).taken;
    const less = (label: string, how: 'absorbed' | 'resisted'): Maybe => {
      const stops = (stopped[energy ?? '']?.[how] ?? 0) - (before[energy ?? '']?.[how] ?? 0);
      return stops && `${label} ${units.signed(-stops)}`;
    };
    return [
      parts.length > 1 && `${lower(name.damageType(energy ?? 'untyped'))} ${units.number(share({}))}`,
      halved && !immune && to(words.halved, share({ halved })),
      vulnerable && !immune && to(words.vulnerable, share({ halved, vulnerable })),
      immune && to(words.immune, 0),
      less(words.protection, 'absorbed'),
      less(isWeaponDamage(energy) ? words.reduction : words.resistance, 'resisted'),
    ];
  };
  return [
    evaded && to(words[evaded], whole),
    ...(whole > 0 ? parts.flatMap(ofPart) : []),
    taken < through && `${words.most} ${units.number(taken)}`,
  ];
}

function takenText({ name, results, targets }: Locale, amount: Amount): string {
  const { taken, heals, ability, drain = false, energy, nonlethal = false, defences: { parts = [] } = {} } = amount;
  if (ability) return targets.ability(taken, name.ability(ability), drain);
  if (heals) return results.amounts.total(taken, true);
  return targets.damage(
    taken,
    parts.length > 1 ? parts.map((part) => part.energy ?? 'untyped') : present([energy]),
    nonlethal,
  );
}

/** "4 fire damage (5d6 = 18, halved → 9, resistance −5)", for each of one target's rolls in turn. */
function eachText(locale: Locale, amounts: readonly Amount[]): string[] {
  // Rolls that meet the same defences wear them down together.
  const worn = new Map<string, Stopped>();
  return amounts.map((amount) => {
    const { total, defences, sameBlow } = amount;
    const key = JSON.stringify(defences?.parts ?? []);
    const before = sameBlow ? (worn.get(key) ?? {}) : nextBlow(worn.get(key) ?? {});
    worn.set(key, takenOf(total, defences, before).stopped);
    const dice = diceSteps(locale, amount);
    const defended = commas(...defenceSteps(locale, amount, before));
    const rolled = spaced(commas(...dice), defended && dice.length > 1 && `→ ${locale.units.number(total)}`);
    return detailed(takenText(locale, amount), rolled, defended);
  });
}

/** What one target took: its hit points' damage, then their healing, then each ability's. */
export function amountsText(locale: Locale, amounts: readonly Amount[]): string {
  const { results, targets, units } = locale;
  const kinds = groupBy(amounts, ({ heals, ability, drain }) => `${heals} ${ability} ${drain}`);
  const texts = kinds.map(([first, ...others]) => {
    const all = [first, ...others];
    if (others.length === 0) return eachText(locale, all).join('');
    const taken = all.reduce((sum, amount) => sum + amount.taken, 0);
    const sum = results.amounts.inAll(
      takenText(locale, { ...first, taken, energy: undefined, nonlethal: undefined, defences: undefined }),
    );
    return all.length > MOST_DETAILED
      ? detailed(sum, targets.rolls(all.length))
      : units.labelled(sum, eachText(locale, all).join(units.semicolon));
  });
  return texts.join(units.semicolon);
}
