import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onMessage } from '../../examples/cast-bot.ts';

test('the bot casts, explains, and remembers fatigue', () => {
  expect(onMessage('ysolde', '/cast fireball 4', 'en')).toContain(
    'Casting check +11 = caster level 5, Intelligence +4, school +2',
  );
  expect(onMessage('ysolde', '/cast Boule de feu 20', 'fr')).toContain('180\u00a0m');
  expect(onMessage('ysolde', '/cast haste 20', 'en')).toContain('fatigue −1');
});

test('the bot suggests a name, and ignores other talk', () => {
  expect(onMessage('brann', '/cast cure ligt wounds', 'en')).toContain('Cure Light Wounds');
  expect(onMessage('brann', 'hello', 'en')).toBeUndefined();
});

test('the bot fits in 30 lines', () => {
  expect(readFileSync('examples/cast-bot.ts', 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(30);
});
