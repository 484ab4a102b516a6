import { devices } from '@playwright/test';
import { expect, test } from 'vitest';
import { appleStore } from '../../src/web/backup/risk.ts';

const agent = (name) => devices[name].userAgent;

test.each([
  ['an iPhone', agent('iPhone 13'), 5, 'ios-tab'],
  ['Chrome on an iPhone', agent('iPhone 13').replace(/Version\/\S+/, 'CriOS/120.0.6099.119'), 5, 'ios-tab'],
  ['an iPad that calls itself a Mac', agent('Desktop Safari'), 5, 'ios-tab'],
  ['Safari on a Mac', agent('Desktop Safari'), 0, 'mac-tab'],
  ['Chrome on a Mac', agent('Desktop Chrome').replace(/\(Windows[^)]*/, '(Macintosh'), 0, undefined],
  ['Firefox on a Mac', agent('Desktop Firefox').replace(/\(Windows[^)]*/, '(Macintosh'), 0, undefined],
  ['Android', agent('Pixel 7'), 5, undefined],
])('the kind of store of %s', (_, userAgent, maxTouchPoints, store) => {
  expect(appleStore({ userAgent, maxTouchPoints, installed: false })).toBe(store);
  expect(appleStore({ userAgent, maxTouchPoints, installed: true })).toBe(store && 'installed');
});
