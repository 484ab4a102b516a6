import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { SCHEMA_FILE, scenarioSchema } from '../../scripts/scenario-schema.ts';
import { EVOKER } from './command.ts';

describe('the schema for editors', () => {
  const schema = JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'));
  const accepts = new Ajv().compile(schema);

  it('is current: `npm run schema` writes it again', () => {
    expect(JSON.stringify(schema) === JSON.stringify(scenarioSchema())).toBe(true);
  });

  it('accepts every case', () => {
    const refused = readdirSync('tests/cases').filter(
      (name) => !accepts(load(readFileSync(`tests/cases/${name}`, 'utf8'))),
    );
    expect(refused).toEqual([]);
  });

  it.each(['{do: cast, who: ysolde}', '{do: wait, round: 1}', '{do: wait, rounds: -1}', '{do: dance}'])(
    'refuses %s',
    (step) => {
      expect(accepts(load(`${EVOKER}steps: [${step}]`))).toBe(false);
    },
  );
});

describe('the built library', () => {
  it.each([
    ['sortilege', 'fireball'],
    ['sortilege/core', 'InputError'],
  ])('%s answers a cast of a published spell with %s', (entry, answer) => {
    const program = `import { createTable } from '${entry}';
      const table = createTable(${JSON.stringify(load(EVOKER))});
      try { console.log(table.cast({ who: 'ysolde', spell: 'boule de feu' }).spell.id); } catch (error) { console.log(error.name); }`;
    expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' }).trim()).toBe(
      answer,
    );
  });

  it('has the types that it declares', () => {
    for (const entry of ['.', './core']) expect(existsSync(manifest.exports[entry].types)).toBe(true);
  });
});
