import { expect, test } from 'vitest';
import { commit, play, undo } from '../../src/campaign/changes.ts';
import { createCampaign } from '../../src/campaign/create.ts';
import { describeEntry } from '../../src/campaign/describe.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { spells } from './helpers.ts';

const wizard = { class: 'wizard', level: 5, spells: ['shield', 'fireball'] };
const wand = { kind: 'wand', id: 'wand', spell: 'fly' };
const sheet = { id: 'ysolde', name: 'Ysolde', abilities: { int: 18 }, classes: [wizard], items: [wand] };

function game() {
  const ready = { ...sheet, classes: [{ ...wizard, prepared: ['shield', 'fireball'] }] };
  const journal = createCampaign({ rules: 'standard', creatures: [ready] }, spells);
  return {
    journal,
    play: (step) => commit(journal, play(step, spells)).result,
    prepared: () => journal.table(spells).status('ysolde').classes.wizard.prepared,
    line: (lang) => describeEntry(loadCampaign(journal.text()).done.at(-1), lang, spells)[0].line.replace(/\s/g, ' '),
  };
}
const correct = (...copies) => ({ do: 'correct', who: 'ysolde', copies });

test('an edit names what it changed, in its result and in the journal', () => {
  const { play, line } = game();
  const classes = [{ ...wizard, level: 6, spells: [...wizard.spells, 'haste'] }];
  expect(play({ do: 'edit', creature: { ...sheet, classes, items: [] } }).changes).toMatchObject([
    { field: 'level', of: 'wizard', from: 5, to: 6 },
    { field: 'spells', of: 'wizard', to: 'haste' },
    { field: 'items', from: wand },
  ]);
  expect(line('en')).toBe('Ysolde’s sheet changes (wizard level 5 → 6, learns Haste, loses Wand (Fly))');
  expect(line('fr')).toBe('La fiche d’Ysolde change (niveau de magicien 5 → 6, apprend Rapidité, perd Baguette (Vol))');
});

test.each([
  [{}, ''],
  [{ abilities: { int: 20 }, armor: 'leather' }, ' (Intelligence 18 → 20, armor — → Leather)'],
  [{ items: [{ ...wand, uses: 20 }] }, ' (Wand (Fly) changed)'],
  [{ items: [{ ...wand, spell: 'haste' }] }, ' (gains Wand (Haste), loses Wand (Fly))'],
  [{ feats: ['combat-casting'] }, ' (gains Combat Casting)'],
  [{ classes: [{ ...wizard, spells: ['shield'] }] }, ' (forgets Fireball, gives up Fireball)'],
  [
    {
      classes: [
        { class: 'wizard', level: 5 },
        { class: 'fighter', level: 1 },
      ],
    },
    ' (wizard spells known changed, fighter level — → 1)',
  ],
])('an edit of %j', (fields, details) => {
  const { play, line } = game();
  play({ do: 'edit', creature: { ...sheet, ...fields } });
  expect(line('en')).toBe(`Ysolde’s sheet changes${details}`);
});

test('a correction names the copy, which keeps its id when its index shifts', () => {
  const { play, line, prepared } = game();
  const [, { id }] = prepared();
  play(correct({ index: 0, state: 'open' }, { id, state: 'spent' }));
  expect(line('en')).toBe('The table corrects Ysolde (Fireball marked as spent, Shield taken out of its slot)');
  play(correct({ id, state: 'ready' }));
  expect(line('en')).toBe('The table corrects Ysolde (Fireball made ready)');
  expect(line('fr')).toBe('La table corrige Ysolde (Boule de feu de nouveau disponible)');
  expect(prepared()).toMatchObject([{ id, index: 0, spell: 'fireball', spent: false }]);
  expect(() => play(correct({ state: 'ready' }))).toThrow('index');
});

test('the id of a copy or an effect that was undone is not given to another', () => {
  const { journal, play, prepared } = game();
  const effectId = () => journal.state.creatures[0].effects[0].id;
  play({ do: 'prepare', who: 'ysolde', spells: ['shield'] });
  play({ do: 'effect', source: 'Rage', targets: ['ysolde'] });
  const [copy, effect] = [prepared().at(-1).id, effectId()];
  commit(journal, undo);
  commit(journal, undo);
  play({ do: 'prepare', who: 'ysolde', spells: ['fireball'] });
  play({ do: 'effect', source: 'Song', targets: ['ysolde'] });
  expect(effectId()).not.toBe(effect);
  expect(play(correct({ id: copy, state: 'spent' })).refusal).toEqual({ reason: 'no-such-copy', id: copy });
});
