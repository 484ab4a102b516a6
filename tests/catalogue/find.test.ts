import { describe, expect, test } from 'vitest';
import { catalogue } from '../../src/catalogue/index.ts';

function found(name, lang = undefined) {
  const match = catalogue.find(name, lang);
  if (match.kind === 'ambiguous') return match.spells.map((spell) => spell.id);
  return match.kind === 'found' ? match.spell.id : undefined;
}

describe('find', () => {
  test.each([
    ['fireball', 'fireball'],
    ['  BOULE \u00a0de   feu\n', 'fireball'],
    ["Bull's Strength", 'bulls-strength'],
    ['bull’s strength', 'bulls-strength'],
    ["Summon Nature's Ally I", 'summon-natures-ally-i'],
    ['summon monster 3', 'summon-monster-iii'],
    ['Blindness/Deafness', 'blindness-deafness'],
    ['Invisibility, Greater', 'greater-invisibility'],
    ['invisibility (greater)', 'greater-invisibility'],
    ['Invisibilité suprême', 'greater-invisibility'],
    ['Invisibilité suprême'.normalize('NFD'), 'greater-invisibility'],
    ['invisibilite, supreme', 'greater-invisibility'],
    ['Cure Light Wounds, Mass', 'mass-cure-light-wounds'],
    ['oeil du mage', 'arcane-eye'],
    ['Œil du mage', 'arcane-eye'],
    ['Stone to Flesh', 'stone-to-flesh'],
    ['Spirit Call', 'spirit-call'],
    ['Spirit, Call', 'call-spirit'],
    ['Mission', 'lesser-geas'],
    ['Parole animale', 'beastspeak'],
    ['Vérité du juge divin', 'abadars-truthtelling'],
    ['Hasten Judgement', 'hasten-judgment'],
  ])('%j is %s', (name, id) => {
    expect(found(name)).toBe(id);
  });

  test('an exact id wins, then exact accents', () => {
    expect(found('malediction', 'fr')).toBe('malediction');
    expect(found('mirage', 'fr')).toBe('mirage');
    expect(found('Malédiction', 'en')).toBe('bestow-curse');
    expect(found('MALÉDICTION'.normalize('NFD'))).toBe('bestow-curse');
  });

  test('the language settles a name that is one spell in each', () => {
    expect(found('Mirage', 'fr')).toBe('mirage-arcana');
    expect(found('Mirage', 'en')).toBe('mirage');
    expect(found('Mirage')).toEqual(['mirage', 'mirage-arcana']);
  });

  test('two spells printed under one name are ambiguous', () => {
    expect(found('Shield Companion', 'en')).toEqual(['shield-companion-aa', 'shield-companion-acg']);
  });

  test('every name finds its own spell', () => {
    const lost = catalogue
      .all()
      .filter(({ id, name }) => Object.entries(name).some(([lang, text]) => found(text, lang) !== id));
    expect(lost).toEqual([]);
  }, 30_000);

  test.each(['', '  ', ',', 'fire', 'firebal', 'constructor', '__proto__', 'a '.repeat(50_000)])(
    'nothing else is a spell (%#)',
    (name) => {
      expect(catalogue.find(name)).toEqual({ kind: 'unknown' });
      expect(catalogue.get(name)).toBeUndefined();
    },
  );

  test('get takes an id and nothing else', () => {
    expect(catalogue.get('Fireball')).toBeUndefined();
    expect(catalogue.get('boule-de-feu')).toBeUndefined();
  });
});

describe('nearest', () => {
  test.each([
    ['firebal', 'fireball'],
    ['fierball', 'fireball'],
    ['boule de fue', 'fireball'],
    ['boule du feu', 'fireball'],
    ['magicmissile', 'magic-missile'],
    ['lightening bolt', 'lightning-bolt'],
    ['projectil magik', 'magic-missile'],
  ])('%s suggests %s first', (name, id) => {
    expect(catalogue.nearest(name)[0]?.id).toBe(id);
  });

  test('suggests a few spells, or none when none is near', () => {
    expect(catalogue.nearest('cure')).toHaveLength(5);
    expect(catalogue.nearest('xyzzy')).toEqual([]);
    expect(catalogue.nearest('')).toEqual([]);
  });
});
