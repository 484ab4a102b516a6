import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { json, scratch, sortilege } from '../cli/command.ts';

const WIZARD = 'balance --class wizard --int 18 --level 5 --fights 3 --rounds 2';
const NAME = '=1+1 <img src=x>;"é"';

function campaign() {
  const creature = { id: 'a', name: NAME, abilities: { int: 18 }, classes: [{ class: 'wizard', level: 5 }] };
  const folder = scratch({ 'start.json': JSON.stringify({ rules: 'standard', creatures: [creature] }) });
  expect(sortilege('new game.json --from start.json', folder).status).toBe(0);
  return folder;
}

describe('sortilege balance', () => {
  it('aligns a table, with both sets of rulings', () => {
    const lines = sortilege(`${WIZARD} --compare dcPerLevel=4`).stdout.split('\n');
    const head = lines.find((line) => line.includes('Slots  '));
    const row = lines.find((line) => line.includes('15 → 12'));
    expect(row).toMatch(/5 +3 +\+9 +15 → 12 +75% → 90% .* 5 in a row → 8 in a row$/);
    expect(row).toHaveLength(head.length);
    expect(lines[1]).toContain('3 fights of 2 rounds, 1 hour apart');
  });

  it('gives programs fractions', () => {
    expect(json(WIZARD).result.casters[0].levels[0].spells[2].slotless[0]).toMatchObject({ fight: '73/50' });
  });

  it.each([
    ['en', ',', 'Spells in a fight', '1.46'],
    ['fr', ';', 'Sorts par combat', '1,46'],
  ])('writes a CSV for a spreadsheet in %s, where a name stays text', (lang, delimiter, column, value) => {
    const { stdout } = sortilege(`balance --rounds 2 --format csv --lang ${lang} -c game.json`, campaign());
    expect(stdout[0]).toBe('\ufeff');
    const { data, errors } = Papa.parse(stdout, { delimiter, header: true, skipEmptyLines: true });
    expect(errors).toEqual([]);
    expect(data).toHaveLength(3);
    expect(Object.values(data[2])[0]).toBe(`'${NAME}`);
    expect(data[2][column]).toBe(value);
  });

  it('writes a page that stands alone, where a name stays text', () => {
    const folder = campaign();
    expect(sortilege('balance --output Report.HTML --lang fr -c game.json', folder).status).toBe(0);
    const page = readFileSync(join(folder.cwd, 'Report.HTML'), 'utf8');
    expect(page).toContain('<html lang="fr">');
    expect(page).toContain('=1+1 &lt;img src=x&gt;');
    expect(page.match(/<svg /g)).toHaveLength(4);
    // The name is also the label of a table, inside quotes.
    expect(page.replace(/aria-label="[^"]*"/g, '')).not.toMatch(/<img|<script|url\(|@import|https?:/);
  });

  it.each([
    ['--output game.json', 'campaign’s own file'],
    ['--output report.txt', '.html, .csv or .json'],
    ['--output nowhere/report.csv', 'No such file or folder'],
    ['--output folder.csv', 'This is a folder'],
    ['--output report.csv --json', 'Choose one of'],
    ['--output report.csv --fights 11', '--fights'],
    ['--output report.csv --compare dcPerLvl=4', 'dcPerLevel'],
    ['--output report.csv --school evocation', 'Missing --class'],
    ['--output report.csv --class fighter', '--class'],
  ])('refuses %s, and writes nothing', (flags, message) => {
    const folder = campaign();
    mkdirSync(join(folder.cwd, 'folder.csv'));
    const contents = () => [readdirSync(folder.cwd), readFileSync(join(folder.cwd, 'game.json'), 'utf8')];
    const before = contents();
    const { status, stdout, stderr } = sortilege(`balance ${flags} -c game.json`, folder);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
    expect(contents()).toEqual(before);
  });
});
