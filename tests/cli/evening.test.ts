import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EVOKER, json, STAT_BLOCK, scratch, sortilege } from './command.ts';

function campaign(scenario, files = {}) {
  const here = { ...scratch({ 'start.yaml': scenario, ...files }), env: { SORTILEGE_CAMPAIGN: 'game.sortilege' } };
  expect(sortilege('new game.sortilege --from start.yaml', here).status).toBe(0);
  return here;
}

test('a duel needs no name once it has begun', () => {
  const here = campaign(`${EVOKER}  - {id: odo, abilities: {int: 18}, classes: [{class: wizard, level: 5}]}
steps:
  - {do: ready, who: odo, against: ysolde}
  - {do: begin, who: ysolde, spell: shield}
`);
  expect(json('identify --dice identify=20', here).result.outcome).toBe('passed');
  expect(json('counter shield --dice casting=20', here).result.outcome).toBe('countered');
  expect(json('complete --dice casting=20', here).result.outcome).toBe('countered');
});

test('add takes several files, and goes on after a bad one', () => {
  const here = campaign(EVOKER, { 'a.txt': STAT_BLOCK, 'c.txt': STAT_BLOCK.replace('Marsh', 'Hill') });
  const { status, lines } = json('add a.txt b.txt c.txt --side enemy', here);
  expect(lines).toMatchObject([{ outcome: 'done' }, { file: 'b.txt' }, { outcome: 'done' }]);
  expect(status).toBe(2);
  expect(json('status', here).lines).toHaveLength(3);
});

test('a night is written like any other time', () => {
  const here = campaign(EVOKER);
  expect(sortilege('rest 6h30', here).status).toBe(0);
  expect(json('status', here).result).toMatchObject({ clock: 3900, sleepDebt: 2 });
});

test('an unknown target comes with the way to add it', () => {
  expect(sortilege('cast fireball --target goblin', campaign(EVOKER)).stderr).toContain('sortilege add goblin');
});

test('a d100 and its chance do not read as one French number', () => {
  const line = 'cast bouclier --class magicien --level 1 --int 12 --armor light:20 --dice armor=99 --lang fr';
  expect(sortilege(line).stdout).toMatch(/99 contre 20\s%/);
});

test('a copy cut short says so once, until play goes on', () => {
  const here = campaign(`${EVOKER}steps: [{do: wait, rounds: 1}, {do: wait, rounds: 2}]`);
  const path = join(here.cwd, 'game.sortilege');
  expect(sortilege('status', here).stderr).toBe('');
  writeFileSync(path, readFileSync(path).subarray(0, -30));
  const cut = json('status', here);
  expect([cut.status, cut.result.clock]).toEqual([0, 1]);
  expect(cut.stderr).toContain('unfinished');
  expect(sortilege('cast shield', here).stderr.match(/unfinished/g)).toHaveLength(1);
  expect(sortilege('status', here).stderr).toBe('');
});
