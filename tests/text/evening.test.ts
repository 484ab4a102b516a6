import { describe, expect, test } from 'vitest';
import { catalogue, createTable, createWording } from '../../src/index.ts';
import { fault, plain } from './helpers.ts';

const creatures = [
  {
    id: 'ysolde',
    name: 'Ysolde',
    abilities: { int: 18 },
    feats: ['empower-spell', 'maximize-spell'],
    classes: [{ class: 'wizard', level: 5, school: 'evocation', opposed: ['enchantment', 'necromancy'] }],
    items: [
      { kind: 'wand', id: 'wand', spell: 'magic missile' },
      { kind: 'scroll', id: 'scroll', spell: 'teleport', uses: 3 },
      { kind: 'pearl', id: 'pearl', spellLevel: 3 },
      { kind: 'rod', id: 'rod', metamagic: 'extend-spell' },
    ],
  },
  {
    id: 'brann',
    name: 'Brann',
    abilities: { wis: 18 },
    classes: [{ class: 'cleric', level: 9 }],
    items: [{ kind: 'wand', id: 'wand', spell: 'cure light wounds' }],
  },
  { id: 'orc', name: 'Orc', saves: { reflex: 1 } },
];
const fireball = { do: 'cast', who: 'ysolde', spell: 'fireball' };

/** Plays the steps under the slotless rules, and gives what was played with its wording. */
function play(lang, ...steps) {
  const table = createTable({ rules: 'slotless', seed: 1, creatures });
  return steps.map((input) => {
    const { step, result } = table.keep(table.decide(input));
    const wording = createWording(lang, catalogue, table.state);
    return { line: wording.step(step), text: wording.result(step, result), explained: wording.explain(step, result) };
  });
}

test('a cast gives its outcome first, then every number', () => {
  const [{ explained }] = play('en', { ...fireball, targets: ['orc'], dice: { casting: 4, save: 16, damage: 17 } });
  expect(explained.split('\n')).toEqual(
    expect.arrayContaining([
      'Casting check: 4 + 11 = 15 against DC 15, passed',
      '  Casting check +11 = caster level 5, Intelligence +4, school +2',
      'Reflex save (Orc): 16 + 1 = 17 against DC 17, passed',
      'Orc: saved, 9 fire damage (5d6 = 17, +2, halved)',
      'Cost: fatigue +0.5 (1 × 0.5), now 0.5',
    ]),
  );
  expect(explained).toMatch(/^Cast: Fireball \(Ysolde\)\n/);
});

test('French figures are metric', () => {
  const [{ text }] = play('fr', { ...fireball, dice: { casting: 3 } });
  expect([plain(text.headline), text.tone]).toEqual(['Échec simple : Boule de feu (Ysolde)', 'warning']);
  expect(text.figures.map(({ label, value }) => plain(`${label} ${value}`))).toContain('Portée 180 m');
});

test('a repeated cast gives its total', () => {
  const [{ text }] = play('en', {
    do: 'cast',
    who: 'brann',
    spell: 'cure light wounds',
    item: 'wand',
    targets: ['ysolde'],
    times: 2,
    dice: { healing: [3, 6] },
  });
  expect([text.outcome, text.total, text.casts.length]).toEqual(['2 of 2 cast', '11 hit points healed in all', 2]);
});

const EVENING = [
  { ...fireball, ask: true },
  { ...fireball, metamagic: ['empower-spell', 'maximize-spell'], modifiers: { casting: 50 }, targets: ['orc'] },
  { ...fireball, modifiers: { casting: -9 }, dice: { casting: 1, mishap: 1 } },
  { do: 'mishap', who: 'ysolde' },
  { do: 'regain', who: 'ysolde', spell: 'fireball', item: 'pearl' },
  { do: 'cast', who: 'ysolde', spell: 'mirror image', rod: 'rod', take10: true },
  { do: 'deplete', source: 'mirror image', targets: ['ysolde'] },
  { do: 'cast', who: 'ysolde', spell: 'scorching ray', take10: true, targets: [{ id: 'orc', touch: 'critical' }] },
  { do: 'cast', who: 'ysolde', spell: 'shocking grasp', take10: true, targets: [{ id: 'orc', touch: 'miss' }] },
  { do: 'deliver', who: 'ysolde', target: 'orc' },
  { do: 'cast', who: 'ysolde', spell: 'teleport', item: 'scroll', dice: { scroll: 2, wisdom: 15 } },
  { do: 'cast', who: 'ysolde', spell: 'magic missile', item: 'wand', times: 2 },
  { do: 'receive', spell: 'resist energy', casterLevel: 7, targets: ['orc'], version: 'fire' },
  { do: 'initiative', order: ['ysolde', 'brann', 'orc'] },
  { do: 'begin', who: 'ysolde', spell: 'summon monster i' },
  { do: 'counters', who: 'brann', against: 'ysolde' },
  { do: 'disturb', who: 'ysolde', distractions: [{ kind: 'injury', damage: 1 }], dice: { injury: 20 } },
  { do: 'status', who: 'ysolde' },
  { do: 'next' },
  { do: 'next' },
  { do: 'next' },
  { do: 'initiative', order: [] },
  { do: 'contest', target: 'orc', between: ['ysolde', 'brann'] },
  { do: 'correct', who: 'ysolde', fatigue: 0, items: [{ item: 'wand', left: 3 }] },
  { do: 'rest', hours: 9, watches: [{ who: ['ysolde'], from: 2, hours: 2 }] },
  { do: 'rules', rules: 'standard', rulings: { naturalTwentyCasts: true } },
  { do: 'prepare', who: 'ysolde', spells: ['haste', { spell: 'fireball', special: true }, 'sleep', 'light'] },
  { do: 'status', who: 'ysolde' },
];

describe.each(['en', 'fr'])('an evening in %s', (lang) => {
  test('has no hole in its journal or its explanations', () => {
    const texts = play(lang, ...EVENING).flatMap(({ line, explained }) => [line, explained]);
    expect(texts.flatMap((text) => fault(text, lang) ?? [])).toEqual([]);
  });
});
