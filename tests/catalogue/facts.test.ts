import { describe, expect, test } from 'vitest';
import { catalogue } from '../../src/catalogue/index.ts';
import { toId } from '../../src/engine/fold.ts';
import { atCasterLevel } from '../../src/engine/spell/scaling.ts';
import { DESCRIPTORS, GRANTS, SCHOOLS } from '../../src/engine/vocabulary.ts';

const spells = catalogue.all();
const core = spells.filter((spell) => spell.source === 'Core Rulebook');

function taught(kind, option) {
  const levelOf = (spell) => (kind === 'domain' ? spell.domains : spell.grants?.[kind])?.[option];
  return spells
    .filter(levelOf)
    .sort((a, b) => levelOf(a) - levelOf(b))
    .map((spell) => spell.id);
}

describe('the whole catalogue', () => {
  test('has about 3,000 spells, and the French name and page of all 623 in the Core Rulebook', () => {
    expect(spells.length).toBeGreaterThan(3000);
    expect(spells.filter((spell) => spell.name.fr).length).toBeGreaterThanOrEqual(1990);
    expect(core).toHaveLength(623);
    expect(core.filter((spell) => !spell.name.fr || !spell.links?.fr)).toEqual([]);
  });

  test('has well-formed spells', () => {
    const malformed = spells.filter(
      ({ id, name, school, descriptors, levels, duration, components }) =>
        id !== toId(name.en) ||
        !SCHOOLS.includes(school) ||
        !descriptors.every((word) => DESCRIPTORS.includes(word)) ||
        Object.keys(levels).length === 0 ||
        !Object.values(levels).every((level) => Number.isInteger(level) && level >= 0 && level <= 9) ||
        (duration.kind === 'timed' && !duration.dice && !(atCasterLevel(duration.rounds, 20) > 0)) ||
        (components.materialGp && !components.material) ||
        (components.focusGp && !components.focus),
    );
    expect(malformed).toEqual([]);
  });

  test('gives one object for each id', () => {
    expect(spells.filter((spell) => catalogue.get(spell.id) !== spell)).toEqual([]);
  });
});

describe('stat blocks, as the books print them', () => {
  test('fireball', () => {
    expect(catalogue.get('fireball')).toMatchObject({
      name: { en: 'Fireball', fr: 'Boule de feu' },
      school: 'evocation',
      descriptors: ['fire'],
      levels: { sorcerer: 3, wizard: 3, magus: 3 },
      domains: { fire: 3 },
      components: { verbal: true, somatic: true, material: true },
      castingTime: { kind: 'standard' },
      range: { kind: 'long' },
      aim: { kind: 'area', shape: 'spread', feet: 20 },
      duration: { kind: 'instantaneous' },
      save: { kind: 'half', save: 'reflex' },
      resistance: 'yes',
      mechanics: [{ kind: 'damage', amount: { sides: 6 } }],
    });
  });

  test.each([
    ['shield', 'duration', { kind: 'timed', rounds: { gain: 10 }, dismissible: true }],
    ['mage-armor', 'duration', { kind: 'timed', rounds: { gain: 600 }, dismissible: true }],
    ['stoneskin', 'duration', { kind: 'timed', rounds: { gain: 100 }, untilDischarged: true }],
    ['acid-arrow', 'duration', { kind: 'timed', rounds: { base: 1, every: 3 } }],
    ['time-stop', 'duration', { kind: 'timed', rounds: 1, dice: { count: 1, sides: 4, unitRounds: 1 } }],
    ['detect-magic', 'duration', { kind: 'concentration', rounds: { gain: 10 }, dismissible: true }],
    ['wall-of-fire', 'duration', { kind: 'concentration', afterRounds: {} }],
    ['power-word-stun', 'duration', { kind: 'see-description' }],
    ['invisibility', 'range', { kind: 'touch' }],
    ['lightning-bolt', 'range', { kind: 'feet', feet: 120 }],
    ['control-winds', 'range', { kind: 'feet', feet: { gain: 40 } }],
    ['feather-fall', 'castingTime', { kind: 'immediate' }],
    ['sleep', 'castingTime', { kind: 'long', rounds: 1 }],
    ['hallow', 'castingTime', { kind: 'long', rounds: 14_400 }],
    ['legend-lore', 'castingTime', { kind: 'see-description' }],
    ['haste', 'aim', { kind: 'target', subject: 'creature', count: {}, apartFeet: 30 }],
    ['mass-cure-light-wounds', 'save', { kind: 'half', save: 'will', harmless: true }],
    ['magic-weapon', 'save', { kind: 'negates', save: 'will', harmless: true, object: true }],
    ['silence', 'save', { kind: 'negates', save: 'will' }],
    ['shield', 'save', { kind: 'none' }],
    ['bless', 'resistance', 'harmless'],
    ['acid-arrow', 'resistance', 'no'],
    ['dimension-door', 'components', { verbal: true, somatic: false }],
    ['spark', 'components', { verbal: true, somatic: true, verbalOrSomatic: true }],
    ['raise-dead', 'components', { verbal: true, somatic: true, material: true, divineFocus: true, materialGp: 5000 }],
    ['hold-person', 'components', { verbal: true, somatic: true, focus: true, divineFocus: 'focus' }],
    ['shapechange', 'components', { verbal: true, somatic: true, focus: true, focusGp: 1500 }],
    ['animate-dead', 'components', { verbal: true, somatic: true, material: true, materialGp: 'see-description' }],
    ['align-weapon', 'descriptors', []],
    ['cure-light-wounds', 'subschools', ['healing']],
  ])('%s: %s', (id, field, printed) => {
    expect(catalogue.get(id)?.[field]).toEqual(printed);
  });

  test('links use the name that each site gives the page', () => {
    expect(catalogue.get('greater-dispel-magic')?.links?.en).toBe(
      'https://aonprd.com/SpellDisplay.aspx?ItemName=Dispel%20Magic%2C%20Greater',
    );
    expect(catalogue.get('summon-monster-iii')?.links?.en).toMatch(/=Summon%20Monster%203$/);
    expect(catalogue.get('tiny-hut')?.links?.fr).toBe(
      'https://www.pathfinder-fr.org/Wiki/Pathfinder-RPG.sort%20Abri.ashx',
    );
  });
});

describe('class lists', () => {
  const list = (id, level) => core.filter((spell) => spell.levels[id] === level);

  test.each([
    ['wizard', 0, 20],
    ['wizard', 9, 24],
    ['cleric', 0, 12],
    ['druid', 0, 13],
    ['bard', 0, 16],
    ['paladin', 1, 16],
  ])('the Core Rulebook gives the %s, at level %i, %i spells', (id, level, count) => {
    expect(list(id, level)).toHaveLength(count);
  });

  test("an oracle's own spell is not a cleric's, nor a wizard's a sorcerer's", () => {
    expect(catalogue.get('borrow-fortune')?.levels).toHaveProperty('oracle', 3);
    expect(catalogue.get('borrow-fortune')?.levels).not.toHaveProperty('cleric');
    expect(catalogue.get('mnemonic-enhancer')?.levels).not.toHaveProperty('sorcerer');
  });

  test('a paladin has no protection from good', () => {
    expect(catalogue.get('protection-from-good')?.levels).not.toHaveProperty('paladin');
  });

  test.each([
    ['oracle', 'cleric', 9],
    ['warpriest', 'cleric', 6],
    ['arcanist', 'wizard', 9],
    ['skald', 'bard', 6],
    ['investigator', 'alchemist', 6],
  ])('the %s has all of the %s list up to level %i', (borrower, lender, highest) => {
    expect(spells.filter(({ levels }) => levels[lender] <= highest && levels[borrower] !== levels[lender])).toEqual([]);
  });

  test('a hunter takes the lower of the druid and ranger levels', () => {
    expect(catalogue.get('resist-energy')?.levels).toMatchObject({ druid: 2, ranger: 1, hunter: 1 });
  });

  test('the two summoners differ', () => {
    expect(catalogue.get('haste')?.levels).toMatchObject({ summoner: 2, 'unchained-summoner': 3 });
  });
});

describe('class options', () => {
  test.each([
    [
      'domain',
      'fire',
      'burning-hands produce-flame fireball wall-of-fire fire-shield fire-seeds elemental-body-iv incendiary-cloud elemental-swarm',
    ],
    [
      'domain',
      'smoke',
      'burning-hands pyrotechnics stinking-cloud wall-of-fire fire-shield fire-seeds elemental-body-iv incendiary-cloud elemental-swarm',
    ],
    [
      'bloodline',
      'arcane',
      'identify invisibility dispel-magic dimension-door overland-flight true-seeing greater-teleport power-word-stun wish',
    ],
    ['bloodrager-bloodline', 'abyssal', 'ray-of-enfeeblement bulls-strength rage stoneskin'],
    [
      'mystery',
      'flame',
      'burning-hands resist-energy fireball wall-of-fire summon-monster-v fire-seeds fire-storm incendiary-cloud fiery-body',
    ],
    [
      'patron',
      'agility',
      'jump cats-grace haste freedom-of-movement polymorph mass-cats-grace ethereal-jaunt animal-shapes shapechange',
    ],
    [
      'spirit',
      'life',
      'detect-undead lesser-restoration neutralize-poison restoration breath-of-life heal greater-restoration mass-heal true-resurrection',
    ],
    [
      'discipline',
      'faith',
      'bless spiritual-weapon magic-vestment guardian-of-faith commune psychic-surgery greater-scrying greater-planar-ally miracle',
    ],
  ])('the %s %s', (kind, option, list) => {
    expect(taught(kind, option).join(' ')).toBe(list);
  });

  test('a subdomain names its parent, and says which when it has two', () => {
    const domains = catalogue.options('domain');
    expect(domains).toContainEqual({ id: 'smoke', name: { en: 'Smoke', fr: 'Fumée' }, parent: 'fire' });
    expect(domains).toContainEqual({
      id: 'azata-good',
      name: { en: 'Azata (Good)', fr: 'Azatas (Bien)' },
      parent: 'good',
    });
  });

  test.each(['domain', ...GRANTS])('every %s has an id of its own and a spell at each level', (kind) => {
    const ids = catalogue.options(kind).map((option) => option.id);
    expect(ids.length).toBeGreaterThan(10);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.filter((id) => taught(kind, id).length < (kind === 'bloodrager-bloodline' ? 4 : 9))).toEqual([]);
  });
});
