import { expect, test } from 'vitest';
import { commit, play, redo, undo } from '../../src/campaign/changes.ts';
import { describeEntry } from '../../src/campaign/describe.ts';
import { decodeCampaign } from '../../src/campaign/line.ts';
import { followBranch, loadCampaign, salvageCampaign } from '../../src/campaign/load.ts';
import { faultText } from '../../src/text/campaign/index.ts';
import { after, campaign, faultOf, lineOf, note, resealed, spells, wait, withStep } from './helpers.ts';

const journal = campaign([wait(1), wait(10), wait(100)]);
const text = journal.text();
const lines = text.split('\n');
const refusal = (file) => faultOf(() => loadCampaign(file));

test('any byte changed or dropped is refused, unless the checksum proves every entry whole', () => {
  for (let at = 0; at < text.length; at++) {
    for (const char of [String.fromCharCode(text.charCodeAt(at) ^ 1), '9', '']) {
      // Without its very last byte, a file is what a killed writer leaves.
      if (char === text[at] || (char === '' && at === text.length - 1)) continue;
      const file = text.slice(0, at) + char + text.slice(at + 1);
      const fault = refusal(file);
      if (fault) expect(fault.code, `${char} at ${at}`).toMatch(/^(damaged|newer-format)$/);
      else expect(loadCampaign(file).text(), `${char} at ${at}`).toBe(text);
    }
  }
});

test.each([
  ['after the last line', '\0'.repeat(300)],
  ['on a line of their own', '\n\0\0\0'],
  ['after the start of a line', '\n{"size":120,"id":"a\0\0\0'],
  ['before the end of a line', '\0\0\0":1}]}],"sum":"0badf00d"}'],
])('the NUL bytes of a power cut, %s, cost no step', (_, tail) => {
  expect(loadCampaign(text + tail)).toMatchObject({ cutShort: true, state: { clock: 111 } });
  expect(salvageCampaign(text + tail)).toMatchObject({ lost: 0, journal: { state: { clock: 111 } } });
  const next = lineOf(journal, play(wait(5), spells));
  expect(loadCampaign(`${text}${tail}\n${next}`)).toMatchObject({ cutShort: false, state: { clock: 116 } });
});

test('NUL bytes within an entry that others stand on are damage', () => {
  const file = text.replace('"rounds":10}', '\0'.repeat(12));
  expect(refusal(file)).toEqual({ code: 'damaged', line: 6, damage: 'unknown-parent' });
});

const noted = after(text, note('Loin, très loin')).text();
const each = (change) => noted.split('\n').map(change).join('\n');
test.each([
  ['spaces after all commas', noted.replaceAll(',', ', ')],
  ['spaces and plain accents', each((line) => JSON.stringify(JSON.parse(line), null, 1).replace(/\n */g, ' '))],
  ['a formatter’s layout', each((line) => JSON.stringify(JSON.parse(line), null, 2))],
  ['carriage returns alone', noted.replaceAll('\n', '\r')],
  ['UTF-16', decodeCampaign(Buffer.from(`\ufeff${noted}`, 'utf16le'))],
  ['big-endian UTF-16', decodeCampaign(Buffer.from(`\ufeff${noted}`, 'utf16le').swap16())],
])('a campaign saved again with %s opens whole', (_, file) => {
  expect(loadCampaign(file).text()).toBe(noted);
  expect(salvageCampaign(file).journal.text()).toBe(noted);
});

test.each([[[wait(5)]], [[wait(2), wait(2), wait(1)]]])(
  'another branch in a file is counted, and can be followed',
  (steps) => {
    const file = after(text, wait(1000), note('Ours')).text() + after(text, ...steps).text();
    expect(loadCampaign(file)).toMatchObject({ state: { clock: 1111 }, strays: { size: steps.length } });
    const { journal: saved, lost, branches } = salvageCampaign(file);
    expect([saved.state.clock, lost, branches.length]).toEqual([1111, steps.length, 1]);
    const other = loadCampaign(followBranch(saved, branches[0]).text());
    expect(other.state).toMatchObject({ clock: 116, notes: [{ text: 'Ours' }] });
  },
);

test('on request, salvage goes past a lost entry with those that still fit', () => {
  const steps = [
    { do: 'add', creature: { id: 'vex' } },
    wait(1),
    { do: 'set', who: 'vex', dead: true },
    wait(10),
    wait(100),
  ];
  const file = after(text, ...steps, undo)
    .text()
    .replace('"id":"vex"', '"id":"hex"');
  const { journal: saved, pastDamage } = salvageCampaign(file);
  expect([saved.state.clock, pastDamage.length - saved.length]).toEqual([111, 4]);
  expect(after(pastDamage.text(), redo).state).toMatchObject({ clock: 222, creatures: [{ id: 'zoe' }] });
});

test('salvage goes on after any amount of rubbish', () => {
  const { journal: saved, lost } = salvageCampaign(lines.toSpliced(3, 0, ...Array(2000).fill('?')).join('\n'));
  expect([saved.state.clock, lost]).toEqual([111, 2000]);
});

test('a line torn anywhere is passed over, last or not', () => {
  const torn = lineOf(journal, play(wait(1000), spells));
  const next = lineOf(journal, play(wait(5), spells));
  for (let end = 0; end < torn.length; end++) {
    expect(loadCampaign(`${text}\n${torn.slice(0, end)}`).state.clock).toBe(111);
    expect(loadCampaign(`${text}\n${torn.slice(0, end)}\n${next}`).state.clock).toBe(116);
  }
});

test('a byte-order mark, CRLF, stray spaces and decomposed accents change nothing', () => {
  expect(loadCampaign(`\ufeff${lines.join(' \r\n\r\n ')}\r\n`.normalize('NFD')).text()).toBe(text);
});

test('a missing line is named, and the game before it is salvaged', () => {
  const file = lines.toSpliced(4, 1).join('\n');
  expect(refusal(file)).toEqual({ code: 'damaged', line: 5, damage: 'unknown-parent' });
  expect(faultText(refusal(file), 'fr')).toContain('ligne 5');
  const { journal: saved, lost } = salvageCampaign(file);
  expect([loadCampaign(saved.text()).state.clock, lost, saved.name]).toEqual([1, 1, 'Été']);
  expect(saved.header.id).not.toBe(journal.header.id);
});

test('a damaged header costs no step', () => {
  expect(salvageCampaign(text.replace('campaign', 'champagne')).journal.state.clock).toBe(111);
});

test('a newer format and another kind of file are told apart', () => {
  const newer = resealed(lines[0], (header) => ({ ...header, format: 3 }));
  expect(refusal(newer)).toEqual({ code: 'newer-format', format: 3 });
  expect(refusal('{"sortilege": "campaign", "format": 3}')).toEqual({ code: 'newer-format', format: 3 });
  for (const file of ['', '\n', 'rules: standard', '{"rules":"standard"}', '\0\u0001', '['.repeat(1e6)])
    expect(refusal(file)).toEqual({ code: 'not-a-campaign' });
});

test.each([
  [null, 'bad-event', undefined],
  [{ type: 'clock', clock: '3' }, 'bad-event', 'clock.clock'],
  [{ type: 'clock', clock: -1 }, 'bad-event', 'clock.clock'],
  [{ type: 'new-day', who: 'nobody' }, 'impossible-event', 'new-day'],
  [{ type: 'joined', sheet: { id: 'zoe' } }, 'impossible-event', 'joined'],
  [{ type: 'sheet', who: 'zoe', sheet: { id: 'vex' } }, 'impossible-event', 'sheet'],
  [{ type: 'turns', turns: { order: ['zoe'], current: 1, startedAt: 0 } }, 'impossible-event', 'turns'],
])('the event %j is refused', (event, damage, detail) => {
  expect(refusal(withStep(journal, { step: wait(1), events: [event] }))).toEqual({
    code: 'damaged',
    line: 7,
    damage,
    detail,
  });
});

test.each([
  [{ step: null }],
  [{ step: { do: 'constructor' } }],
  [{ step: wait(1), result: { outcome: 'constructor', checks: [] } }],
  [{ step: wait(1), result: { outcome: { a: 1 }, checks: [] } }],
])('the malformed step %j costs only its own words', (step) => {
  const loaded = loadCampaign(withStep(journal, step));
  expect(describeEntry(loaded.toUndo, 'en', spells)).toEqual([{ line: 'Unreadable step', clock: 111 }]);
  expect(commit(loaded, play(wait(1), spells)).state.clock).toBe(112);
});

test('a prepared copy of no spell is refused', () => {
  const added = [{ id: 1, pool: 'class', level: 1, count: 1, copy: { spell: '' } }];
  const events = [{ type: 'slots', who: 'zoe', as: 'wizard', dropped: [], added }];
  expect(refusal(withStep(journal, { step: wait(1), events }))).toMatchObject({ damage: 'bad-event' });
});

test('a casting of a spell that is not known here is named as such', () => {
  const { events } = play({ do: 'begin', who: 'zoe', spell: 'summon-monster-i' }, spells)(journal).answer;
  const strange = JSON.parse(JSON.stringify(events).replaceAll('summon-monster-i', 'stray'));
  const loaded = loadCampaign(withStep(journal, { step: wait(1), events: strange }));
  const error = faultOf(() => commit(loaded, play({ do: 'complete', who: 'zoe' }, spells)));
  expect(error.problem).toEqual({ code: 'spell-missing', spell: 'stray' });
});
