import { expect, test } from 'vitest';
import { en, fr, plain } from './helpers.ts';

const bonusTerms = [
  { reason: 'caster-level', value: 5 },
  { reason: 'ability', source: 'int', value: 4 },
  { reason: 'school', value: 2 },
  { reason: 'fatigue', value: -4 },
];
const casting = {
  id: 'casting',
  die: 4,
  bonus: 7,
  dc: 15,
  passed: false,
  bonusTerms,
  dcTerms: [{ reason: 'effective-level', value: 15 }],
};

test('a total comes with its terms', () => {
  expect(en.terms('Casting check', bonusTerms).line).toBe(
    'Casting check +7 = caster level 5, Intelligence +4, school +2, fatigue −4',
  );
  expect(fr.terms('Test', bonusTerms).line).toBe(
    'Test +7 = NLS 5, Intelligence +4, école de prédilection +2, fatigue −4',
  );
});

test('beaten and conditional terms stand apart', () => {
  const heroism = { reason: 'spell', source: 'heroism' };
  const text = en.terms('Will', [
    { ...heroism, value: 2, type: 'morale' },
    { reason: 'effect', source: 'Banner', value: 1, type: 'morale', beatenBy: heroism },
    { reason: 'spell', source: 'remove-fear', value: 4, when: { en: 'against fear', fr: 'contre la terreur' } },
  ]);
  expect(text.line).toBe('Will +2 = Heroism +2 (morale)');
  expect(text.apart).toEqual(['Banner +1 (morale): does not stack with Heroism', 'Remove Fear +4: only against fear']);
});

test('a check gives its sum, its DC and the margin that decides the outcome', () => {
  const text = en.check(casting, { effectiveLevel: 3 });
  expect(text.line).toBe('Casting check: 4 + 7 = 11 against DC 15, failed by 4');
  expect(text.terms[1].line).toBe('DC 15 = effective level 3 × 5');
  expect(plain(fr.check(casting).line)).toBe('Test d’incantation : 4 + 7 = 11 contre DD 15, échec de 4');
});

test('a natural 1 that overrules the sum is named', () => {
  expect(en.check({ ...casting, id: 'save', die: 1, bonus: 20 }).verdict).toBe('failed (natural 1)');
});

test('a chance of failure is in percent', () => {
  const chanceTerms = [
    { reason: 'armor', value: 20 },
    { reason: 'mithral', value: -10 },
  ];
  const text = en.check({ id: 'armor', die: 10, chance: 10, passed: false, chanceTerms });
  expect(text.line).toBe('Arcane spell failure: 10 against 10%, the spell fails');
  expect(text.terms[0].line).toBe('Arcane spell failure 10% = armor 20%, mithral −10%');
});

test('the next die says what it needs', () => {
  const die = { id: 'casting', count: 1, sides: 20, check: casting };
  expect(en.nextDie({ ...die, needs: 12 })).toBe('Casting check: roll a d20, 12 or more');
  expect(en.nextDie(die)).toBe('Casting check: roll a d20, no face passes');
  expect(plain(fr.nextDie({ id: 'damage', count: 5, sides: 6 }))).toBe('Dégâts : lancez 5d6 et donnez la somme');
});
