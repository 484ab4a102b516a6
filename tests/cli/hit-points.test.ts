import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, scratch, sortilege } from './command.ts';

function withOgre() {
  const folder = { ...scratch(), env: { SORTILEGE_CAMPAIGN: 'game.sortilege' } };
  sortilege('new game.sortilege', folder);
  sortilege('add Ogre --hp 30 --ac 17,touch=8 --resist feu=5 --damage-reduction 5/silver', folder);
  return folder;
}

test('damage and healing take their amount, then their targets', () => {
  const folder = withOgre();
  const left = (line: string) => json(line, folder).result.amounts[0].hp.current;
  expect(left('damage 12 ogre --energy feu')).toBe(23);
  expect(left('damage 9 ogre --energy slashing')).toBe(19);
  expect(left('damage 9 --energy slashing --bypass silver')).toBe(10);
  expect(left('heal 25 ogre')).toBe(30);
});

test('an unknown energy or a negative amount is bad input, and changes nothing', () => {
  const folder = withOgre();
  const stored = () => readFileSync(join(folder.cwd, 'game.sortilege'), 'utf8');
  const before = stored();
  for (const [line, flag] of [
    ['damage 3 ogre --energy plasma', '--energy'],
    ['damage -3 ogre', '--amount'],
    ['heal -3 ogre', '--amount'],
  ])
    expect(sortilege(line, folder)).toMatchObject({ status: 2, stderr: expect.stringContaining(flag) });
  expect(stored()).toBe(before);
});

test('flags describe the targets of a lone cast', () => {
  const cast = 'cast fireball --class wizard --level 5 --int 16 --dice save=1,damage=20';
  const { result } = json(`${cast} --target-hp 30 --target-improved-evasion --target-resist fire=3`);
  expect(result.amounts).toMatchObject([{ total: 20, taken: 7, hp: { current: 23 } }]);
});

test('odds say how likely a target is to drop', () => {
  // One missile deals 1d4 + 1, which is 4 or more half of the time.
  const { stdout } = sortilege('odds "magic missile" --class wizard --level 1 --int 16 --target-hp 4');
  expect(stdout).toContain('drops 50%');
});

test('the status gives the defences as they stand', () => {
  const folder = withOgre();
  sortilege('edit ogre --immune sleep --save will=3', folder);
  sortilege('receive shield --caster-level 1 --target ogre', folder);
  const { stdout } = sortilege('status ogre', folder);
  for (const row of [/AC +21, touch 8/, /Will \+3/, /Damage reduction +5\/silver/, /Immunities +sleep/])
    expect(stdout).toMatch(row);
});

test('a second ogre is told what it needs, and its side can be given in French', () => {
  const folder = withOgre();
  expect(sortilege('add Ogre', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--id and --name'),
  });
  sortilege('add Ogre --id ogre-2 --side ennemi', folder);
  expect(readFileSync(join(folder.cwd, 'game.sortilege'), 'utf8')).toContain('"side":"enemy"');
});

test('the journal says whose turn began', () => {
  const folder = withOgre();
  for (const line of ['add Orc', 'initiative ogre orc', 'next']) sortilege(line, folder);
  expect(sortilege('log --last 1', folder).stdout).toContain('Round 1: Orc’s turn.');
});

test('a deleted spell is named as it was', () => {
  const folder = withOgre();
  sortilege(['define', '{name: Frost Needle, school: evocation, levels: {wizard: 1}}'], folder);
  expect(sortilege('undefine frost-needle', folder).stdout).toContain('Frost Needle');
  expect(sortilege('log --last 1', folder).stdout).toContain('Frost Needle');
});
