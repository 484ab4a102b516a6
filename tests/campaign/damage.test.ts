import { expect, test } from 'vitest';
import { commit, play } from '../../src/campaign/changes.ts';
import { describeDeed } from '../../src/campaign/describe.ts';
import { loadCampaign, salvageCampaign } from '../../src/campaign/load.ts';
import { faultText } from '../../src/text/campaign/index.ts';
import { campaign, faultOf, resealed, spells, wait, withStep } from './helpers.ts';

const journal = campaign([wait(1), wait(10), wait(100)]);
const text = journal.text();
const lines = text.split('\n');
const refusal = (file) => faultOf(() => loadCampaign(file));

test('any byte changed or dropped is refused', () => {
  for (let at = 0; at < text.length; at++) {
    for (const char of [String.fromCharCode(text.charCodeAt(at) ^ 1), '9', '']) {
      // Without its very last byte, a file is what a killed writer leaves.
      if (char === text[at] || (char === '' && at === text.length - 1)) continue;
      const fault = refusal(text.slice(0, at) + char + text.slice(at + 1));
      expect(fault?.code, `${char} at ${at}`).toMatch(/^(damaged|newer-format)$/);
    }
  }
});

test('a line torn anywhere is passed over, last or not', () => {
  const torn = play(wait(1000), spells)(journal).draft.line;
  const next = play(wait(5), spells)(journal).draft.line;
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

test('a newer format, another kind of file and a huge one are told apart', () => {
  const newer = resealed(lines[0], (header) => ({ ...header, format: 2 }));
  expect(refusal(newer)).toEqual({ code: 'newer-format', format: 2 });
  expect(refusal('{"sortilege": "campaign", "format": 3}')).toEqual({ code: 'newer-format', format: 3 });
  for (const file of ['', '\n', 'rules: standard', '{"rules":"standard"}', '\0\u0001', '['.repeat(1e6)])
    expect(refusal(file)).toEqual({ code: 'not-a-campaign' });
  expect(refusal(' '.repeat(100_000_001))).toEqual({ code: 'too-large', what: 'campaign', megabytes: 100 });
});

test.each([
  [{ type: 'teleport\u001b[2J' }, 'unknown-event', 'teleport??2J'],
  [{ type: 'constructor' }, 'unknown-event', 'constructor'],
  [null, 'unknown-event', 'null'],
  [{ type: 'clock', clock: '3' }, 'bad-event', 'clock.clock'],
  [{ type: 'clock', clock: 1e300 }, 'bad-event', 'clock.clock'],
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
  expect(describeDeed(loaded.toUndo, 'en', spells)).toEqual([{ line: 'Unreadable step', clock: 111 }]);
  expect(commit(loaded, play(wait(1), spells)).state.clock).toBe(112);
});

test('a prepared copy of no spell is refused', () => {
  const added = [{ pool: 'class', level: 1, count: 1, copy: { spell: '', level: 1 } }];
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
