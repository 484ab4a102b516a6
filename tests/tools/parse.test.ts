import { expect, test } from 'vitest';
import { parseAim } from '../../tools/catalogue/parse/aim.ts';
import { parseComponents, parsePrice } from '../../tools/catalogue/parse/components.ts';
import { parseDuration } from '../../tools/catalogue/parse/duration.ts';
import { parseCastingTime, parseRange, parseResistance, parseSave } from '../../tools/catalogue/parse/figures.ts';
import { inEnglish } from '../../tools/catalogue/parse/french.ts';

const SEE = { kind: 'see-description' };

test.each([
  ['instantaneous; see text', { kind: 'instantaneous' }],
  ['1 round/level (D); see text', { kind: 'timed', rounds: {}, dismissible: true }],
  ['10 min./level or until used', { kind: 'timed', rounds: { gain: 100 }, untilDischarged: true }],
  ['1 hour/level or until completed', { kind: 'timed', rounds: { gain: 600 } }],
  ['one day per two caster levels', { kind: 'timed', rounds: { gain: 14_400, every: 2 } }],
  ['5 minutes/level (maximum 1 hour)', { kind: 'timed', rounds: { gain: 50, max: 600 } }],
  ['1d4+1 minutes', { kind: 'timed', rounds: 10, dice: { count: 1, sides: 4, unitRounds: 10 } }],
  ['instantaneous and 1 round', { kind: 'timed', rounds: 1 }],
  ['permanent until discharged (D)', { kind: 'permanent', dismissible: true, untilDischarged: true }],
  ['concentration + 2 rounds', { kind: 'concentration', afterRounds: 2 }],
  ['concentration (maximum 1 round/level) +1 round', { kind: 'concentration', rounds: {}, afterRounds: 1 }],
  ['1 round/level or 1 hour/level; see text', SEE],
  ['1 round or see text', SEE],
  ['1 battle', SEE],
])('duration: %s', (text, duration) => {
  expect(parseDuration(text)).toEqual(duration);
});

test.each([
  ['1 full-round action, special see below', { kind: 'full-round' }],
  ['10 minutes (see text)', { kind: 'long', rounds: 100 }],
  ['1 minute per page', SEE],
  ['at least 10 minutes; see text', SEE],
])('casting time: %s', (text, time) => {
  expect(parseCastingTime(text)).toEqual(time);
});

test.each([
  ['close (25 ft. + 5 ft./2 levels)', { kind: 'close' }],
  ['personal or touch', { kind: 'touch' }],
  ['1 mile/level', { kind: 'feet', feet: { gain: 5280 } }],
  ['0 ft.; see text', { kind: 'feet', feet: 0 }],
  ['30 ft. or 60 ft.', SEE],
])('range: %s', (text, range) => {
  expect(parseRange(text)).toEqual(range);
});

test.each([
  ['none; see text', { kind: 'none' }],
  ['Will negates (harmless, object)', { kind: 'negates', save: 'will', harmless: true, object: true }],
  ['Will disbelief, then Fortitude partial', { kind: 'disbelief', save: 'will' }],
  ['Fortitude partial or Reflex negates (object)', { kind: 'partial', save: 'fortitude' }],
  ['none or Will negates (harmless)', { ...SEE, save: 'will', harmless: true }],
  ['Will negates or Fortitude negates', SEE],
  ['see text', SEE],
])('save: %s', (text, save) => {
  expect(parseSave(text)).toEqual(save);
});

test.each([
  ['yes (object); see text', 'yes'],
  ['yes (harmless, object)', 'harmless'],
  ['no; see text', 'no'],
  ['no or yes (harmless)', 'see-description'],
])('resistance: %s', (text, resistance) => {
  expect(parseResistance(text)).toBe(resistance);
});

test.each([
  ['a feather', undefined],
  ['a ruby worth at least 1,500 gp', 1500],
  ['ink worth 5 sp', 0.5],
  ['an onyx worth 25 gp per Hit Die', 'see-description'],
  ['dust worth 100 gp or 1,000 gp', 'see-description'],
])('price: %s', (text, price) => {
  expect(parsePrice(text)).toBe(price);
});

test('a price goes to the component that it follows', () => {
  expect(parseComponents('V, M/DF (water), F (a mirror (silver) worth 1,000 gp)')).toEqual({
    verbal: true,
    somatic: false,
    material: true,
    divineFocus: 'material',
    focus: true,
    focusGp: 1000,
  });
});

test.each([
  ['target', 'one creature per three levels', { subject: 'creature', count: { every: 3 } }],
  [
    'target',
    'up to five creatures, no two of which can be more than 15 ft. apart',
    { subject: 'creature', count: 5, apartFeet: 15 },
  ],
  ['target', 'one or more undead creatures', { subject: 'undead' }],
  ['target', 'one humanoid of 4 HD or less', { subject: 'humanoid', count: 1, seeDescription: true }],
  ['target', 'you and your mount', { seeDescription: true }],
  ['area', '10-ft.-radius emanation centered on you', { shape: 'emanation', feet: 10 }],
  ['area', 'two 10-ft. cubes/level (S)', { shape: 'cube', feet: 10, count: { gain: 2 } }],
  ['area', 'circle with a radius of 400 ft. + 40 ft./level', { seeDescription: true }],
])('%s: %s', (kind, text, figures) => {
  expect(parseAim(kind, text)).toEqual({ kind, ...figures });
});

test('French lines read as their English ones', () => {
  expect(parseDuration(inEnglish('time', "2 h/niveau ou jusqu'à épuisement (T)"))).toEqual({
    kind: 'timed',
    rounds: { gain: 1200 },
    dismissible: true,
    untilDischarged: true,
  });
  expect(parseRange(inEnglish('range', '4,50 m (3 {s:c})'))).toEqual({ kind: 'feet', feet: 15 });
  expect(parseRange(inEnglish('range', 'intermédiaire (30 m + 3 m/niveau)'))).toEqual({ kind: 'medium' });
  expect(parseSave(inEnglish('save', 'Vigueur, annule (inoffensif)'))).toEqual({
    kind: 'negates',
    save: 'fortitude',
    harmless: true,
  });
});
