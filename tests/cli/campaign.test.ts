import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { EVOKER, json, STAT_BLOCK, scratch, sortilege } from './command.ts';

function campaign(creation = '--from a.yaml', files = {}) {
  const folder = scratch({ 'a.yaml': EVOKER, ...files });
  expect(sortilege(`new game ${creation}`, folder)).toMatchObject({ status: 0, stderr: '' });
  const path = join(folder.cwd, 'game');
  const play = (line) => json(`${line} --campaign game`, folder);
  const done = (...lines) => {
    for (const line of lines) expect(play(line), line).toMatchObject({ status: 0 });
  };
  return { folder, path, play, done, text: () => readFileSync(path, 'utf8') };
}

describe('new', () => {
  it('plays the scenario’s steps, and never overwrites', () => {
    const { folder, play, text } = campaign('--from b.yaml', { 'b.yaml': `${EVOKER}steps: [{do: wait, rounds: 7}]` });
    const before = text();
    expect(play('status ysolde').result.clock).toBe(7);
    expect(sortilege('new game --rules standard', folder).status).toBe(2);
    expect(text()).toBe(before);
  });

  it('creates nothing from a bad scenario', () => {
    const folder = scratch({ 'a.yaml': `${EVOKER}steps: [{do: wait, rounds: -1}]` });
    const { status, stderr } = sortilege('new game --from a.yaml', folder);
    expect(status).toBe(2);
    expect(stderr).toContain('a.yaml: step 1, field rounds');
    expect(readdirSync(folder.cwd)).toEqual(['a.yaml']);
  });
});

describe('steps', () => {
  it('keeps a slotless evening, with undo, redo and a journal', () => {
    const { play, done } = campaign();
    done('add Orc', 'cast fireball --target orc --dice casting=10,save=1,damage=20', 'wait --rounds 3');
    expect(play('status ysolde').result).toMatchObject({ clock: 3, fatigue: 1 });
    done('undo', 'undo');
    expect(play('status ysolde').result).toMatchObject({ clock: 0, fatigue: 0 });
    done('redo', 'wait 1h30');
    expect(play('redo').status).toBe(1);
    expect(play('status').lines).toMatchObject([{ clock: 900, fatigue: 0 }, { clock: 900 }]);
    expect(play('log --last 2').lines).toMatchObject([
      { step: { do: 'cast', spell: 'fireball' }, result: { targets: { orc: 'affected' } } },
      { step: { do: 'wait', hours: 1, minutes: 30 } },
    ]);
  });

  it('prepares, spends and refuses under the standard rules, writing nothing for a refusal', () => {
    const { play, done, text } = campaign('--rules standard');
    done('add Ysolde --class wizard --level 7 --int 18 --school evocation --feat empower-spell');
    done('prepare shield:x2 "Invisibility, Greater,fireball:special" "magic missile:empower"');
    done(
      'cast shield',
      'cast shield',
      'cast greater invisibility',
      'cast fireball',
      'cast magic missile --metamagic empower',
    );
    const before = text();
    expect(play('cast shield')).toMatchObject({ status: 1, result: { outcome: 'refused', reason: 'not-prepared' } });
    expect(play('cast shield --dice nonsense').status).toBe(2);
    expect(text()).toBe(before);
  });

  it('asks who, once there are two casters', () => {
    const { play, done } = campaign();
    done('add Morgause --class sorcerer --level 6 --cha 16');
    expect(play('cast shield')).toMatchObject({ status: 2, stderr: expect.stringContaining('ysolde or morgause') });
    done('cast shield --who Morgause');
  });

  it('turns switches off and empties lists', () => {
    const { play, done } = campaign();
    done('set --condition silenced');
    expect(play('cast fireball').result.reason).toBe('missing-component');
    done('set ysolde --no-conditions --dead');
    expect(play('status ysolde').result.dead).toBe(true);
    done('set --no-dead', 'cast fireball');
  });

  it('reads bonuses in either order, and rulings', () => {
    const { play, done } = campaign();
    done('effect Song --bonus attack:morale:2 --bonus will:-1 --bonus ac:3:dodge', 'rules --ruling dcPerLevel=4');
    expect(play('status').result.bonuses).toMatchObject({ attack: 2, will: -1, ac: 3 });
    expect(play('cast fireball').result.checks[0].dc).toBe(12);
  });

  it('edits a sheet without losing the rest of it', () => {
    const { play, done } = campaign();
    done('edit --feat combat-casting', 'edit ysolde --level 6 --feat empower-spell --wis 12', 'edit --class cleric:1');
    expect(play('log --last 1').result.step.creature).toMatchObject({
      abilities: { int: 18, wis: 12 },
      feats: ['combat-casting', 'empower-spell'],
      classes: [
        { class: 'wizard', level: 6 },
        { class: 'cleric', level: 1 },
      ],
    });
  });

  it('takes the campaign from the environment, unless flags describe a caster', () => {
    const { folder, text } = campaign();
    const options = { ...folder, env: { SORTILEGE_CAMPAIGN: 'game' } };
    const before = text();
    expect(json('cast shield --class wizard --level 1 --int 11', options).result.outcome).toBe('cast');
    expect(text()).toBe(before);
    expect(json('wait 2 rounds', options).status).toBe(0);
    expect(text()).not.toBe(before);
  });
});

describe('add from a file', () => {
  it('reads a stat block, and lists what it did not understand', () => {
    const { play } = campaign('', { 'hermit.txt': STAT_BLOCK });
    expect(play('add hermit.txt --side enemy').stderr).toContain('glimmering nonsense');
    expect(play('cast web').result.outcome).toBe('cast');
  });

  it('adds all of its creatures or none', () => {
    const { play, text } = campaign('', { 'b.yaml': '[{id: orc}, {id: elf, feats: [nonsense]}]' });
    const before = text();
    expect(play('add b.yaml')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('b.yaml: creature 2, field feats'),
    });
    expect(text()).toBe(before);
  });
});

describe('a damaged campaign', () => {
  it('is refused and left untouched, and can be salvaged', () => {
    const { folder, path, play, done, text } = campaign();
    done('wait --rounds 1', 'wait --rounds 77', 'wait --rounds 3');
    writeFileSync(path, text().replace('"rounds":77', '"rounds":78'));
    const damaged = text();
    expect(play('wait --rounds 1')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/game: .*damaged at line.*salvage/),
    });
    done('salvage saved');
    expect(text()).toBe(damaged);
    expect(json('status ysolde -c saved', folder).result.clock).toBe(1);
    expect(play('salvage more --past-damage').result).toEqual({ file: 'more', kept: 4, lost: 1 });
    expect(json('status ysolde -c more', folder).result.clock).toBe(81);
  });
});

describe('a file that something else has written to', () => {
  it('goes on after the NUL bytes of a power cut', () => {
    const { path, play, done, text } = campaign();
    done('wait 7 rounds');
    writeFileSync(path, text() + '\0'.repeat(200));
    done('wait 1 round');
    expect(play('status')).toMatchObject({ stderr: '', result: { clock: 8 } });
  });

  it('is salvaged whole from UTF-16', () => {
    const { folder, path, play, done, text } = campaign();
    done('wait 7 rounds');
    const before = text();
    writeFileSync(path, `\ufeff${before}`, 'utf16le');
    expect(play('wait 1 round')).toMatchObject({ status: 2, stderr: expect.stringMatching(/UTF-16.*salvage/) });
    expect(play('salvage saved').result).toEqual({ file: 'saved', kept: 3, lost: 0 });
    expect(readFileSync(join(folder.cwd, 'saved'), 'utf8')).toBe(before);
  });

  it('reports another copy’s branch, and saves either', () => {
    const { folder, path, play, done, text } = campaign();
    const start = text();
    done('wait 1 round', 'wait 2 rounds');
    const theirs = text().slice(start.length);
    writeFileSync(path, start);
    done('wait 10 rounds');
    writeFileSync(path, text() + theirs);
    expect(play('status')).toMatchObject({ result: { clock: 10 }, stderr: expect.stringContaining('2 entries') });
    expect(play('salvage ours').result).toEqual({ file: 'ours', kept: 3, lost: 2, branches: [2] });
    expect(play('salvage theirs --branch 1').result).toMatchObject({ kept: 4, lost: 1 });
    expect(json('status -c theirs', folder).result.clock).toBe(3);
    expect(play('salvage none --branch 2').status).toBe(2);
  });
});

describe('a slip in a file name', () => {
  it('is blamed by salvage on the file that has it', () => {
    const { folder, play } = campaign();
    expect(play('salvage nowhere/saved').result.file).toBe('nowhere/saved');
    expect(play('salvage a.yaml').result.file).toBe('a.yaml');
    expect(json('salvage a.yaml -c none', folder).result.file).toBe('none');
  });

  it.each([
    'add game',
    'add Orc game',
    'add other.sortilege',
    'add Orc a.yaml',
    'effect game.sortilege',
    'note shield game.sortilege',
  ])('%s changes nothing', (line) => {
    const { play, text } = campaign();
    const before = text();
    expect(play(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(/campaign’s file|either/) });
    expect(text()).toBe(before);
  });
});
