import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { STEP_FIELDS } from '../../src/engine/schema/steps.ts';

const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder).flatMap((file) => (file.endsWith('.md') ? join(folder, file) : [])),
);
const command = resolve('dist/cli/sortilege.js');
const scratch = mkdtempSync(join(tmpdir(), 'sortilege-docs-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function blocks(page, language) {
  const found = readFileSync(page, 'utf8')
    .replaceAll('\r\n', '\n')
    .matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'));
  return [...found].map(([, code], index) => ({ page, number: index + 1, code }));
}

function run(program, args, options) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', ...options });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return stdout;
}

describe('library examples', () => {
  const examples = pages.flatMap((page) => blocks(page, 'ts')).filter(({ code }) => code.includes("from 'sortilege"));

  test.each(examples)('$page, $number, prints what its comments say', ({ code }) => {
    const printed = run(process.execPath, ['--input-type=module'], { input: code });
    expect(printed).not.toBe('');
    for (const [, line] of code.matchAll(/console\.log\(.*\); \/\/ (.+)/g)) expect(printed.split('\n')).toContain(line);
  });

  test('they type-check against the built package, with the bot', () => {
    // Inside the package, so that its own name resolves.
    const folder = mkdtempSync(resolve('dist/docs-'));
    try {
      const files = examples.map(({ code }, index) => {
        writeFileSync(join(folder, `${index}.ts`), code);
        return join(folder, `${index}.ts`);
      });
      const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', types: ['node'], skipLibCheck: true };
      writeFileSync(
        join(folder, 'tsconfig.json'),
        JSON.stringify({ compilerOptions, files: [...files, resolve('examples/cast-bot.ts')] }),
      );
      const { stdout, status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', folder], {
        encoding: 'utf8',
      });
      expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});

test.each(pages.flatMap((page) => blocks(page, 'yaml')).filter(({ code }) => /^steps:/m.test(code)))(
  '$page, scenario $number, meets its expectations',
  ({ code }) => {
    expect(JSON.parse(run(process.execPath, [command, 'run', '-', '--json'], { input: code })).steps).not.toEqual([]);
  },
);

const LICH = `Lich
Human wizard 11
Wizard Spells Prepared (CL 11th; concentration +17)
3rd—dispel magic, fireball
Str 10, Dex 14, Con —, Int 22, Wis 14, Cha 16
`;

const shellPages = pages.filter((page) => blocks(page, 'sh').some(({ code }) => /^(npx )?sortilege /m.test(code)));

test.each(shellPages)('the commands of %s succeed, in order', (page) => {
  const cwd = join(scratch, page);
  mkdirSync(join(cwd, 'docs'), { recursive: true });
  writeFileSync(join(cwd, 'lich.txt'), LICH);
  writeFileSync(join(cwd, 'evening.yaml'), blocks('docs/scenarios.md', 'yaml')[0].code);
  const lines = blocks(page, 'sh')
    .flatMap(({ code }) => code.replaceAll('\\\n', '').split('\n'))
    .filter((line) => /^(export |(npx )?sortilege (?!serve))/.test(line));
  const script = [
    'set -e',
    `sortilege() { "${process.execPath}" "${command}" "$@"; }`,
    ...lines.map((line) => line.replace(/^npx /, '')),
  ];
  run('sh', ['-c', script.join('\n')], { cwd });
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});

test('the reference names every step and field', () => {
  const reference = readFileSync('docs/scenarios.md', 'utf8') + readFileSync('docs/odds.md', 'utf8');
  const words = Object.entries(STEP_FIELDS).flatMap(([kind, fields]) => [kind, ...Object.keys(fields)]);
  expect(words.filter((word) => !reference.includes(`\`${word}\``))).toEqual([]);
});
