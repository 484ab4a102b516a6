import { expect, test } from 'vitest';
import { commit, play, undo } from '../../src/campaign/changes.ts';
import { createCampaign } from '../../src/campaign/create.ts';
import { describeEntry } from '../../src/campaign/describe.ts';
import { seal } from '../../src/campaign/line.ts';
import { loadCampaign, salvageCampaign } from '../../src/campaign/load.ts';
import { createWording } from '../../src/text/index.ts';
import { after, campaign, faultOf, resealed, spells, wait } from './helpers.ts';

const journal = campaign([wait(1), wait(10)]);
const text = journal.text();
const link = { id: 'x', parent: journal.head, format: 2, at: 0 };
const played = (event) => ({ ...link, kind: 'play', steps: [{ step: wait(1), events: [event] }] });
const situation = { conditions: [], missing: ['familiar'], threatened: false, distractions: [] };

test('unknown fields of the header, of entries and of steps are kept, and play goes on', () => {
  const widen = (record) => ({ ...record, seat: 3, steps: record.steps?.map((step) => ({ ...step, hidden: true })) });
  const file = text.replace(/.+/g, (line) => resealed(line, widen));
  const next = after(file, wait(100));
  expect(next.state.clock).toBe(111);
  expect(next.text().startsWith(file)).toBe(true);
});

test('an unknown entry off the chain is kept, and play goes on', () => {
  const file = `${text}\n${seal({ id: 'x', format: 2, at: 0, kind: 'portrait', of: 'zoe' })}`;
  const next = after(file, undo);
  expect(next.state.clock).toBe(1);
  expect(next.text().startsWith(file)).toBe(true);
});

test.each([
  ['merge', { ...link, kind: 'merge' }],
  ['format-3', { format: 3, anything: 'else' }],
  ['teleport??2J', played({ type: 'teleport\u001b[2J' })],
  ['constructor', played({ type: 'constructor' })],
  ['clock.plane', played({ type: 'clock', clock: 12, plane: 'astral' })],
  ['situation.situation.missing.0', played({ type: 'situation', who: 'zoe', situation })],
])('play stops at %s, which is kept with all that follows and is no damage', (detail, entry) => {
  const file = [text, seal(entry), seal({ ...played({ type: 'clock', clock: 50 }), id: 'y', parent: 'x' })].join('\n');
  const loaded = loadCampaign(file);
  expect(loaded.state.clock).toBe(11);
  for (const change of [play(wait(1), spells), undo])
    expect(faultOf(() => commit(loaded, change))).toEqual({ code: 'newer-entry', detail });
  expect(loaded.newer.message).toContain('written by a newer release');
  expect(loaded.text()).toBe(file);
  const { journal: saved, lost } = salvageCampaign(file);
  expect([lost, after(saved.text(), wait(1)).state.clock]).toEqual([2, 12]);
});

test('ids that this release does not know are shown as they are and kept, and play goes on', () => {
  const who = 'zoe';
  const classes = [
    { class: 'wizard', level: 5, prepared: ['shield', 'summon-monster-i'] },
    { class: 'cleric', level: 3, prepared: [{ spell: 'bless', metamagic: ['extend-spell'] }] },
  ];
  const zoe = { id: who, abilities: { int: 18, wis: 18 }, classes, feats: ['extend-spell'], conditions: ['dazzled'] };
  const bonuses = [{ to: 'swim', type: 'sacred', value: 2 }];
  const steps = [
    { do: 'effect', source: 'Mist', targets: [who], bonuses, conditions: ['dazzled'] },
    { do: 'receive', spell: 'spell-resistance', casterLevel: 9, targets: [who] },
    { do: 'receive', spell: 'protection-from-evil', casterLevel: 9, targets: [who] },
    { do: 'begin', who, spell: 'summon-monster-i' },
  ];
  const newer = {
    cleric: 'runesmith',
    dazzled: 'bewitched',
    'extend-spell': 'echoing-cry',
    swim: 'sailing',
    sacred: 'mythic',
    bless: 'newer-spell',
    'spell-resistance': 'newer-kind',
    'class-level': 'tier',
  };
  const renamed = (record) =>
    JSON.parse(JSON.stringify(record).replace(/"([\w-]+)"/g, (_, id) => `"${newer[id] ?? id}"`));
  const file = createCampaign({ rules: 'standard', creatures: [zoe], steps }, spells)
    .text()
    .replace(/.+/g, (line) => resealed(line, renamed));
  const next = after(file, { do: 'complete', who }, { do: 'cast', who, spell: 'shield' }, wait(1));
  expect(next.text().startsWith(file)).toBe(true);
  const status = next.table(spells).status(who);
  expect(status).toMatchObject({ conditions: ['bewitched'], bonuses: { sailing: 2 } });
  expect(status.running[1].operations).toEqual([{ kind: 'newer-kind', value: 21 }]);
  expect(status.spellResistance).toBeUndefined();
  for (const lang of ['en', 'fr']) {
    const told = next.done.flatMap((entry) => describeEntry(entry, lang, spells));
    expect(told.filter(({ result }) => !result)).toEqual([]);
    const shown = JSON.stringify([told, createWording(lang, spells, next.state).status(status, who)]);
    for (const id of ['runesmith', 'bewitched', 'sailing', 'mythic', 'tier']) expect(shown).toContain(id);
  }
  expect(after(next.text(), { do: 'rest', hours: 8 }).state.creatures[0].slots.runesmith.uses).toHaveLength(1);
  expect(() => after(file, { do: 'set', who, conditions: ['hexed'] })).toThrow('hexed');
});
