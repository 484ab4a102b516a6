import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nameIn } from '../../src/engine/index.ts';
import { LANGUAGES } from '../../src/locales/index.ts';

const filesOf = (lang: string): string[] =>
  readdirSync(`src/locales/${lang}`, { recursive: true, encoding: 'utf8' }).sort();

test('each folder of words is a listed language, with the files and the app tables of English', async () => {
  const folders = readdirSync('src/locales', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(LANGUAGES.toSorted());
  const tablesOf = async (lang: string) => Object.keys(await import(`../../src/locales/${lang}/app/index.ts`)).sort();
  for (const lang of LANGUAGES) {
    expect(filesOf(lang)).toEqual(filesOf('en'));
    expect(await tablesOf(lang)).toEqual(await tablesOf('en'));
  }
});

test('a name that lacks a language is given in English', () => {
  expect(nameIn({ en: 'Fireball' }, 'fr')).toBe('Fireball');
  expect(nameIn({ en: 'Fireball', fr: 'Boule de feu' }, 'fr')).toBe('Boule de feu');
});
