/** Random tables for the model and the engine to play. */
import type { Chance } from '../chance.ts';
import { ABILITY, type ClassId, DOMAINS, isArcane, METAMAGIC, type RULINGS, SPELLS } from './facts.ts';
import { type ClassSheet, listLevel, type Sheet } from './world.ts';

function randomClass(chance: Chance, id: ClassId): ClassSheet {
  const of: ClassSheet = { class: id, level: chance.between(1, 20) };
  const [school, ...opposed] = chance.some(
    ['evocation', 'conjuration', 'enchantment', 'necromancy', 'transmutation'],
    3,
  );
  if (id === 'wizard' && chance.of(0.7)) Object.assign(of, { school, opposed });
  if (id === 'wizard' && chance.of(0.5)) of.bondedObject = true;
  if (id === 'cleric')
    Object.assign(of, { domains: chance.some(DOMAINS, 2), converts: chance.one(['cure', 'inflict']) });
  if (id === 'druid' && chance.of(0.5)) of.domains = ['fire'];
  if (isArcane(id) && chance.of(0.3))
    of.spells = SPELLS.filter((facts) => listLevel(of, facts) !== undefined && chance.of(0.7)).map(({ id }) => id);
  if (chance.of(0.15)) of.casterLevelBonus = chance.between(1, 2);
  return of;
}

export function randomSheet(chance: Chance, id: string): Sheet {
  const score = () => chance.between(chance.of(0.2) ? 8 : 14, 28);
  const ids = chance.of(0.3) ? ['wizard'] : chance.some(Object.keys(ABILITY), chance.one([1, 1, 2, 3]));
  return {
    id,
    abilities: { int: score(), wis: score(), cha: score() },
    classes: ids.map((one) => randomClass(chance, one as ClassId)),
    hitDice: 20,
    feats: [...Object.keys(METAMAGIC), 'combat-casting'].filter(() => chance.of(0.75)),
    skills: { spellcraft: chance.between(0, 15) },
    ...(chance.of(0.3) && {
      armor: { weight: chance.one(['light', 'medium', 'heavy']), spellFailure: 5 * chance.between(0, 8) },
    }),
    ...(chance.of(0.2) && { shield: { spellFailure: chance.one([5, 15]) } }),
  };
}

export function randomRulings(chance: Chance): Partial<typeof RULINGS> {
  const others = {
    cantripsRestartRecovery: false,
    lostSpellsTire: true,
    affinitiesCombine: false,
    sorcererAffinityCrossesClasses: false,
    bardsShareSorcererAffinity: true,
    metamagicWithinClassLevel: true,
    naturalTwentyCasts: true,
    dcBase: chance.between(0, 10),
    dcPerLevel: chance.between(2, 6),
    fatigueByLevel: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5],
    recoveryMinutes: chance.one([1, 10, 480]),
  };
  return Object.fromEntries(Object.entries(others).filter(() => chance.of(0.25)));
}
