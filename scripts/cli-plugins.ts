/** What makes the command's bundle start quickly. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Leaves the catalogue out of the script: as an ASCII file of its own it is read several times sooner. */
export function catalogueApart(): Plugin {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'catalogue-apart',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!/\/data\/\w+\.json$/.test(source)) return undefined;
      return `\0${(await this.resolve(source, importer))?.id}.js`;
    },
    load(id) {
      const file = /^\0(.*\.json)\.js$/.exec(id)?.[1];
      if (!file) return undefined;
      const source = JSON.stringify(JSON.parse(readFileSync(file, 'utf8'))).replace(/[^ -~]/g, escaped);
      this.emitFile({ type: 'asset', fileName: basename(file), source });
      return `import { readFileSync } from 'node:fs';
        export default JSON.parse(readFileSync(__dirname + '/${basename(file)}', 'latin1'));`;
    },
  };
}

export const asCommonJs: Plugin = {
  name: 'as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

const WIZARD = '--class wizard --level 5 --int 18 --school evocation';
/** V8 compiles a function when it first runs, so the bytecode covers what these commands reach. */
const REHEARSAL = [
  `cast fireball ${WIZARD} --rules slotless --dice casting=15`,
  `cast boule de feu ${WIZARD} --target orc --distraction injury:0 --lang fr`,
  `odds fireball ${WIZARD} --rules slotless`,
  'spell fireball',
  'new game',
  `add Ysolde ${WIZARD} -c game`,
  'prepare shield -c game',
  'cast shield -c game',
  'status -c game',
  'rest 8 -c game',
  'rules slotless -c game',
  'add Orc -c game',
  'cast fireball --target orc --dice casting=15 -c game',
  'wait 10 min -c game',
  'undo -c game',
  'run evening.yaml --json',
];
const EVENING = `rules: slotless
seed: 1
creatures: [{id: ysolde, abilities: {int: 18}, classes: [{class: wizard, level: 5}]}]
steps:
  - {do: cast, who: ysolde, spell: fireball}
  - {do: odds, of: {who: ysolde, spell: fireball}, attempts: 3}
`;

/** Runs the usual commands once, and keeps their bytecode for `src/cli/loader.ts`. */
export const withBytecode: Plugin = {
  name: 'with-bytecode',
  writeBundle({ dir = '' }) {
    for (const file of readdirSync(dir)) if (file.endsWith('.v8')) rmSync(join(dir, file));
    const program = `const { load, saveBytecode } = require(${JSON.stringify(resolve(dir, 'loader.js'))});
      (async () => {
        for (const line of ${JSON.stringify(REHEARSAL)}) await load('./program.js').main(line.split(' '));
        saveBytecode();
      })();`;
    const cwd = mkdtempSync(join(tmpdir(), 'sortilege-'));
    try {
      writeFileSync(join(cwd, 'evening.yaml'), EVENING);
      execFileSync(process.execPath, ['-e', program], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    } finally {
      rmSync(cwd, { recursive: true });
    }
  },
};
