import { expect, test } from 'vitest';
import type { Result } from '../../../src/engine/result/result.ts';
import { type Chance, chanceFrom } from '../chance.ts';
import { open } from '../game.ts';
import { BLASTS, Fight, LEVELS, type SpellId } from './fight.ts';
import { Fighter, type FighterSheet, modifier } from './fighter.ts';

/** A longer search: `FIGHTS=2000 npx vitest run tests/rules/model/fight`. */
const FIGHTS = Number(process.env.FIGHTS ?? 40);
const ENERGIES = ['acid', 'cold', 'electricity', 'fire'];
const SPELLS = Object.keys(LEVELS) as SpellId[];
const LANDING = ['attack', 'resistance', 'save', 'stabilize'];
/** Two of these on one creature are a matter of combining (S13), which has its own tests. */
const ONCE = ['false-life', 'aid', 'stoneskin', 'protection-from-energy', 'resist-energy', 'hold-person', 'acid-arrow'];

function randomSheet(chance: Chance, id: string): FighterSheet {
  const { between, of, one, some } = chance;
  const [level, touch, dex] = [between(10, 18), between(8, 18), between(7, 18)];
  const extraSpells = SPELLS.map((spell) => ({ spell, level: LEVELS[spell] }));
  return {
    id,
    hp: between(30, 140),
    hitDice: level,
    type: one(['humanoid', 'humanoid', 'humanoid', 'magical-beast', 'undead']),
    subtypes: of(0.2) ? [one(['fire', 'cold'])] : [],
    abilities: { str: between(7, 18), dex, con: between(7, 18), cha: between(16, 24) },
    saves: { fortitude: between(0, 12), reflex: between(0, 12), will: between(0, 12) },
    ...(of(0.8) && { ac: { total: touch + 4, touch, flatFooted: touch + 4 - Math.max(0, modifier(dex)) } }),
    ...(of(0.8) && { baseAttack: between(0, 9) }),
    ...(of(0.25) && { spellResistance: between(15, 28) }),
    ...(of(0.4) && { evasion: one([true, 'improved'] as const) }),
    resist: Object.fromEntries(some(ENERGIES, between(0, 2)).map((energy) => [energy, one([5, 10, 25])])),
    immune: of(0.2) ? [one(ENERGIES)] : [],
    vulnerable: of(0.3) ? [one(ENERGIES)] : [],
    damageReduction: of(0.3) ? [{ amount: one([5, 15]), bypass: one(['magic', 'silver']) }] : [],
    classes: [{ class: 'sorcerer', level, extraSpells }],
  };
}

/** A step for the engine, and the same for the model. */
function move(chance: Chance, fight: Fight, fighting: boolean): [object, () => void] {
  const { between, of, one, some } = chance;
  const alive = fight.fighters.filter(({ dead }) => !dead);
  const caster = fighting ? fight.active : one(alive);
  const who = caster.sheet.id;
  const aim = (targets: Fighter[]) => targets.map(({ sheet }) => sheet.id);
  const spell = one(SPELLS);
  const target = (spell === 'shield' || spell === 'false-life') && !caster.dead ? caster : one(alive);
  const [sphere] = caster.bearing('flaming-sphere');
  const able = !caster.dead && caster.current > 0 && !caster.helpless;
  if (able && sphere && of(0.3))
    return [{ do: 'trigger', who, source: 'flaming-sphere', targets: aim([target]) }, () => fight.burn(sphere, target)];
  const repeats = ONCE.includes(spell) || (spell === 'enervation' && target.undead);
  if (able && of(0.6) && !(repeats && target.has(spell)) && !(sphere && spell === 'flaming-sphere')) {
    const targets = BLASTS[spell] ? some(alive, between(1, alive.length)) : [target];
    const version = spell.endsWith('-energy') ? one(ENERGIES) : undefined;
    return [
      { do: 'cast', who, spell, version, targets: aim(targets) },
      () => fight.cast(caster, spell, targets, version),
    ];
  }
  // Some blows leave their target near 0, where most of the rules are.
  const amount = of(0.25) ? Math.max(1, target.current + between(-1, 5)) : between(1, 30);
  if (of(0.25)) {
    const energy = one([...ENERGIES, 'slashing', 'piercing', 'slashing', undefined]);
    const bypass = energy?.endsWith('ing') ? some(['magic', 'silver', 'adamantine'], between(0, 1)) : undefined;
    return [
      { do: 'damage', targets: aim([target]), amount, energy, bypass },
      () => fight.hurt(target, amount, energy, bypass),
    ];
  }
  if (of(0.1)) return [{ do: 'heal', targets: aim([target]), amount }, () => fight.heal(target, amount)];
  if (of(0.03)) return [{ do: 'rest', hours: 8 }, () => fight.rest()];
  const rounds = one([1, 1, 2, 5, 60, 150]);
  if (!fighting) return [{ do: 'wait', rounds }, () => fight.pass(rounds * fight.fighters.length)];
  const next = () => {
    const { fighters, now } = fight;
    fight.pass(1 + fighters.findIndex((_, ahead) => !fighters[(now + 1 + ahead) % fighters.length]?.dead));
    fight.beginTurn();
  };
  return [{ do: 'next' }, next];
}

function summary({ checks, amounts = [] }: Result) {
  const taken: Record<string, number> = {};
  for (const { target = '', taken: amount } of amounts) if (amount > 0) taken[target] = (taken[target] ?? 0) + amount;
  const made = checks.flatMap((check) => ('dc' in check && LANDING.includes(check.id) ? [check] : []));
  return { checks: made.map(({ id, bonus, dc }) => [id, bonus, dc]), taken };
}

function playFight(seed: number, rules: string, seen: Set<string>) {
  const chance = chanceFrom(seed);
  const creatures = ['ysolde', 'brann', 'odo', 'tam'].map((id) => randomSheet(chance, id));
  const table = open({ rules, seed, creatures });
  const fight = new Fight(creatures.map((sheet) => new Fighter(sheet)));
  let fighting = chance.of(0.7);
  if (fighting) table.play({ do: 'initiative', order: creatures.map(({ id }) => id) });
  for (let index = 0; index < 60 && fight.fighters.filter(({ dead }) => !dead).length > 1; index++) {
    const [step, onModel] = move(chance, fight, fighting);
    const played = table.keep(table.decide(JSON.parse(JSON.stringify(step))));
    const { outcome, reason, happenings = [] } = played.result;
    // Whether a casting works is the other model's matter.
    if (reason === 'no-slot' || ['fizzled', 'strained', 'mishap', 'disrupted'].includes(outcome)) continue;
    if (played.step.do === 'rest') fighting = false;
    for (const { kind } of happenings) seen.add(kind);
    const rolls = played.rolls.filter(({ id }) => id !== 'casting' && id !== 'continuous-damage');
    const misrolled: string[] = [];
    fight.checks = [];
    fight.taken = {};
    fight.roll = (id, count, sides, target) => {
      const at = rolls.findIndex((roll) => roll.id === id && (!target || roll.target === target));
      const roll = rolls[at];
      if (roll?.sides !== sides) misrolled.push(`${id} ${count}d${sides}`);
      if (!roll?.dice) return count;
      // The engine may throw several rays' dice together, or each missile's apart.
      const [used, left] = [roll.dice.slice(0, count), roll.dice.slice(count)];
      rolls.splice(at, 1, ...(left.length > 0 ? [{ ...roll, dice: left }] : []));
      const sum = used.reduce((all, face) => all + face);
      return used.length < count ? sum + fight.roll(id, count - used.length, sides, target) : sum;
    };
    onModel();
    const actual = fight.fighters.map(({ sheet: { id } }) => {
      const { dead, hp, conditions, effects } = table.status(id);
      const held = conditions.includes('paralyzed');
      return dead || { id, ...hp, dying: conditions.includes('dying'), held, stone: effects.includes('stoneskin') };
    });
    const expected = fight.fighters.map((one) => {
      const { dead, current, max, temporary, stable, sheet } = one;
      const [held, stone] = [one.has('hold-person'), one.has('stoneskin')];
      return dead || { id: sheet.id, current, max, temporary, dying: current < 0 && !stable, held, stone };
    });
    expect(
      { ...summary(played.result), reason, fighters: actual, rolls, misrolled },
      `seed ${seed}, step ${index}: ${JSON.stringify(step)}`,
    ).toEqual({ checks: fight.checks, taken: fight.taken, fighters: expected, rolls: [], misrolled: [] });
  }
}

test.each(['standard', 'slotless'])(
  'the engine agrees with an independent model on random %s fights',
  (rules) => {
    const seen = new Set<string>();
    for (let seed = 0; seed < FIGHTS; seed++) playFight(seed, rules, seen);
    expect([...seen]).toEqual(expect.arrayContaining(['died', 'stabilized', 'bled', 'hp-regained']));
  },
  600_000,
);
