import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import app from '../../vite.config.ts';

/** Builds a page with the app's own target and check. */
async function built(files) {
  const root = mkdtempSync(join(tmpdir(), 'sortilege-build-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'node_modules/library'), { recursive: true });
  const page = '<script type="module" src="./main.js"></script>';
  for (const [name, text] of Object.entries({ 'index.html': page, ...files })) writeFileSync(join(root, name), text);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: app.plugins.filter(({ name }) => name === 'support-check'),
    worker: app.worker,
    css: app.css,
    build: { target: app.build.target, write: false },
  });
  return output.map(({ code, source }) => code ?? source).join('\n');
}

test.each([
  ['/(?<=a)b/.test(name)', '(?<='],
  ["new RegExp('(?<!a)' + name)", '(?<!'],
  ['new RegExp(String.raw`(?<!\\d)b`)', '(?<!'],
  ['/(?i:a)b/.test(name)', '(?i:'],
  ['/[\\p{L}--a]/v.test(name)', 'the v flag'],
  ["new CompressionStream('deflate')", 'CompressionStream'],
  ['window.requestIdleCallback(close)', 'requestIdleCallback'],
  ['document.body.showPopover()', '.showPopover'],
  ['new Set(name).union(new Set())', '.union'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['new Intl.Segmenter()', 'Intl.Segmenter'],
  ['navigator.storage.estimate()', 'storage.estimate'],
])('the build refuses %s', async (code, feature) => {
  await expect(built({ 'main.js': `console.log(${code})` })).rejects.toThrow(feature);
});

test('it names the file, in a dependency or a worker too', async () => {
  const fault = 'console.log(/(?<=a)b/);';
  await expect(built({ 'main.js': "import 'library';", 'node_modules/library/index.js': fault })).rejects.toThrow(
    'library/index.js: (?<=',
  );
  const main = "new Worker(new URL('./job.js', import.meta.url), { type: 'module' });";
  await expect(built({ 'main.js': main, 'job.js': fault })).rejects.toThrow('job.js: (?<=');
});

test('it takes what is old enough, supplied or the code’s own, and rewrites newer syntax', async () => {
  const output = await built({
    'main.js': `import './page.css';
      class Highlight { static { console.log(1); } union() {} }
      console.log(new Highlight().union(), [name].toSorted().at(-1), /(?<word>a)(?=b)/, structuredClone(name));`,
    'page.css': 'p { height: 92dvh }',
  });
  expect(output).not.toMatch(/static ?\{/);
  expect(output).toContain('height:92vh;height:92dvh');
});
