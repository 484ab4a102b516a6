import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMAND, EVOKER, json, scratch, sortilege } from './command.ts';

const CAST = '  - {do: cast, who: ysolde, spell: boule de feu, dice: {casting: 6}, expect: {outcome: cast}}\n';
const GOOD = `${EVOKER}steps:\n${CAST}`;
const long = (steps) => `${EVOKER}steps:\n${'  - {do: status, who: ysolde}\n'.repeat(steps)}`;

describe('run', () => {
  it('meets the expectations of every case, one line a file', () => {
    const files = readdirSync('tests/cases').map((name) => `tests/cases/${name}`);
    const { status, stderr, lines } = json(['run', ...files]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(lines.map(({ file }) => file)).toEqual(files);
  });

  it('exits with 1 and names the step when an expectation is not met', () => {
    const { status, stderr, result } = json(
      'run a.yaml',
      scratch({ 'a.yaml': GOOD.replace('casting: 6', 'casting: 5') }),
    );
    expect(status).toBe(1);
    expect(stderr).toBe('sortilege: a.yaml: step 1, field outcome: expected "cast", got "fizzled".\n');
    expect(result.steps).toHaveLength(1);
  });

  it('gives a bad file one line and one message, and goes on', () => {
    const files = { 'bad.yaml': `${GOOD}  - {do: cast, who: ysolde, spell: firebal}\n`, 'good.yaml': GOOD };
    const { status, stderr, lines } = json('run bad.yaml absent.yaml good.yaml', scratch(files));
    expect(status).toBe(2);
    expect(lines.map(Object.keys)).toEqual([
      ['file', 'error'],
      ['file', 'error'],
      ['file', 'steps'],
    ]);
    expect(stderr).toMatch(
      /^sortilege: bad.yaml: step 2, field spell: Unknown spell “firebal”.*\n.*absent.yaml: No such.*\n$/,
    );
  });

  it.each([
    ['a byte-order mark and CRLF', `\ufeff${GOOD.replaceAll('\n', '\r\n')}`],
    ['a code fence', `\`\`\`yaml\n${GOOD}\`\`\`\n`],
    ['a title left empty', `title:\n${GOOD}`],
    ['UTF-16', Buffer.from(`\ufeff${GOOD}`, 'utf16le')],
    [
      'anchors and merge keys',
      `${EVOKER}steps:\n  - {<<: &fire {do: cast, who: ysolde}, spell: fireball, dice: {casting: 6}}\n`,
    ],
  ])('reads %s as it reads a clean file', (_, content) => {
    const { lines } = json('run a.yaml b.yaml', scratch({ 'a.yaml': GOOD, 'b.yaml': content }));
    expect(lines[1].steps).toEqual(lines[0].steps);
    expect(lines[1].steps[0].outcome).toBe('cast');
  });

  it('reads standard input', () => {
    expect(json('run -', { input: GOOD }).result.steps[0].outcome).toBe('cast');
  });

  it('settles a name of both languages by --lang, and never by the locale', () => {
    const folder = scratch({ 'a.yaml': `${EVOKER}steps: [{do: favorite, who: ysolde, spell: Mirage}]` });
    expect(json('run a.yaml', { ...folder, env: { LANG: 'fr_FR.UTF-8' } }).status).toBe(2);
    expect(json('run a.yaml --lang fr', folder).status).toBe(0);
  });

  it('writes a large output whole', () => {
    expect(json('run a.yaml', scratch({ 'a.yaml': long(5000) })).result.steps).toHaveLength(5000);
  });

  it('ends quietly when its pipe is closed', async () => {
    const child = spawn(process.execPath, [COMMAND, 'run', 'a.yaml', '--json'], scratch({ 'a.yaml': long(5000) }));
    let stderr = '';
    child.stderr.on('data', (chunk) => {
      stderr += chunk;
    });
    child.stdout.once('data', () => child.stdout.destroy());
    const [status] = await once(child, 'close');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

describe('bad files', () => {
  const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  it.each(
    [
      ['a.yaml', '', 'empty'],
      ['a.yaml', '# only a comment\n', 'empty'],
      ['a.json', ' \n', 'empty'],
      ['a.yaml', Uint8Array.of(0x89, 0x50, 0, 0, 0xff), 'not a text file'],
      ['a.yaml', Buffer.from('title: été', 'latin1'), 'not in UTF-8'],
      ['a.json', '{"rules": "slotless", "steps": [{"do": "wa', 'cut short'],
      ['a.json', '{"rules": "slotless", "steps": [{"do": "next"}', 'cut short'],
      ['a.yaml', `${EVOKER}steps: [{do: wa`, 'cut short'],
      ['a.json', '{\n"rules": "slotless",\n}', 'line 3: Not valid JSON'],
      ['a.json', '['.repeat(100_000), 'nested too deep'],
      ['a.yaml', '['.repeat(100_000), 'nested too deep'],
      ['a.yaml', 'steps: &loop [*loop]', 'nested too deep'],
      ['a.yaml', ['a0: &a0 [x]', ...levels].join('\n'), 'aliases expand'],
      ['a.yaml', 'rules: slotless\nrules: standard', 'line 2: The key “rules” is given twice'],
      ['a.json', '{"rules": "slotless",\n"rules": "standard"}', 'line 2: The key “rules” is given twice'],
      ['a.json', ' '.repeat(33 * 2 ** 20), 'too large'],
      ['a.json', `[${'{},'.repeat(2e6)}0]`, 'too many values'],
      ['a.yaml', `[${'0,'.repeat(2e6)}0]`, 'too many values'],
      ['a.yaml', 'rules:\u00a0slotless\nseed: 1', 'line 1: A no-break space'],
      ['a.yaml', `a: &a ${'x'.repeat(1e6)}\nb: [${'*a,'.repeat(1000)}]`, 'aliases expand'],
      ['a.yaml', `a: 1${'\n'.repeat(2e6)}[`, 'too many lines'],
      ['a.json', `{${Array.from({ length: 1001 }, (_, key) => `"${key}":1`)}}`, 'too many keys'],
      ['a.yaml', `{${Array.from({ length: 1001 }, (_, key) => `k${key}`)}}`, 'too many keys'],
      ['a.yaml', 'just words', 'expected an object'],
      ['a.yaml', `${EVOKER}steps: [{do: status, who: constructor}]`, 'step 1, field who: Unknown creature'],
    ].map(([name, content, cause]) => ({ name, content, cause })),
  )('$name: $cause', ({ name, content, cause }) => {
    const { status, stdout, stderr } = sortilege(['run', name], scratch({ [name]: content }));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^sortilege: ${name}: .*${cause}.*\n$`));
  });
});

describe('a user’s text', () => {
  const name = 'Zoé\\e[2J\\x9b31m\\u202e\\nforged';
  const files = {
    'shown.yaml': `title: "${name}"\nrules: standard\ncreatures: [{id: "${name}"}]\nsteps: [{do: effect, source: "${name}", targets: ["${name}"]}]`,
    'bad.yaml': `rules: standard\n"${name}": 1`,
  };
  it.each(['', '--json'])('puts no control character on a terminal %s', (flag) => {
    const { stdout, stderr } = sortilege(`run shown.yaml bad.yaml ${flag}`, scratch(files));
    for (const output of [stdout, stderr]) {
      expect(output).toContain('Zoé');
      expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
      expect(output).not.toContain('\nforged');
    }
  });
});
