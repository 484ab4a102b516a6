/** How right and how fast the import is on a folder of characters: `tsx bench/import.ts [FOLDER]`. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { catalogue } from '../src/catalogue/index.ts';
import { CORE_CLASSES, isRecord, type Sheet } from '../src/engine/index.ts';
import { parseCreatures } from '../src/import/formats.ts';
import { ImportError, type Imported, importCharacters } from '../src/import/index.ts';
import { createTable } from '../src/index.ts';

interface Expected {
  readonly class?: string;
  readonly classLevel?: number;
  readonly casterLevel?: number;
  readonly concentration?: number;
  readonly ability?: number;
  readonly consistent?: boolean;
  readonly casters?: readonly Expected[];
  readonly characters?: readonly Expected[];
}

interface Sample {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly expected: Expected;
}

const ENERGIES = ['acid', 'cold', 'electricity', 'fire', 'sonic'];
const folder = process.argv[2] ?? '../shared/characters';

function samplesIn(part: string, input: RegExp, figures: string): Sample[] {
  return readdirSync(join(folder, part))
    .filter((file) => input.test(file) && !file.endsWith('.expected.json'))
    .map((file) => ({
      file,
      bytes: readFileSync(join(folder, part, file)),
      expected: JSON.parse(readFileSync(join(folder, part, file.replace(input, figures)), 'utf8')),
    }));
}

function attempt({ bytes }: Sample): Imported {
  try {
    return importCharacters(bytes, catalogue);
  } catch (error) {
    if (error instanceof ImportError) return { creatures: [], unread: [] };
    throw error;
  }
}

/** Under both rule sets, the class is there and has the printed totals. */
function hasFigures(sheet: Sheet | undefined, expected: Expected): boolean {
  if (!sheet) return false;
  return (['standard', 'slotless'] as const).every((rules) => {
    const { classes } = createTable({ rules, creatures: [sheet] }).status(sheet.id);
    return (expected.casters ?? [expected]).every((caster) => {
      const own = classes[caster.class ?? ''] ?? classes[`unchained-${caster.class}`];
      return own && (['casterLevel', 'concentration'] as const).every((key) => (caster[key] ?? own[key]) === own[key]);
    });
  });
}

function holds(whole: unknown, part: unknown): boolean {
  if (!isRecord(part)) return whole === part;
  return isRecord(whole) && Object.entries(part).every(([key, value]) => holds(whole[key], value));
}

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

function accuracy(title: string, samples: readonly Sample[]): void {
  const wrong: string[] = [];
  const spells = { listed: 0, spell: 0, 'near-spell': 0 };
  for (const sample of samples) {
    const { creatures, unread } = attempt(sample);
    const casters = sample.expected.characters ?? [sample.expected];
    const right = casters.every((caster, at) => hasFigures(creatures[at], caster));
    if (!right) wrong.push(sample.file);
    if (creatures.length > 0)
      spells.listed += parseCreatures(sample.bytes).flatMap((parsed) =>
        parsed.lists.flatMap((list) => list.spells),
      ).length;
    for (const { code } of unread) if (code === 'spell' || code === 'near-spell') spells[code]++;
  }
  console.log(
    `${title}\n  class, caster level and concentration: ${share(samples.length - wrong.length, samples.length)} ${wrong.join(' ')}`,
  );
  console.log(
    `  spells matched: ${share(spells.listed - spells.spell, spells.listed)}; near matches: ${spells['near-spell']}`,
  );
}

/** The expected figures are a part of the sheet, whose immunities are compared by their energies alone. */
function monsters(title: string, samples: readonly Sample[]): void {
  const wrong = samples.filter((sample) => {
    const [sheet] = attempt(sample).creatures;
    const { immune = [], ...figures } = sample.expected as Partial<Sheet>;
    const energies = sheet?.immune?.filter((id) => ENERGIES.includes(id)) ?? [];
    return !holds(sheet, figures) || !isDeepStrictEqual(energies.toSorted(), immune.toSorted());
  });
  const files = wrong.map(({ file }) => file).join(' ');
  console.log(
    `${title}\n  hit points, AC, saves and defences: ${share(samples.length - wrong.length, samples.length)} ${files}`,
  );
}

/** A check on the engine: the printed totals, from class, level and ability alone. */
function derivation(samples: readonly Sample[]): void {
  const core = samples.filter(
    ({ expected }) => expected.consistent && expected.classLevel && CORE_CLASSES[expected.class ?? ''],
  );
  const others = core.filter(({ expected }) => {
    const id = expected.class as string;
    const abilities = { [CORE_CLASSES[id]?.ability as string]: expected.ability };
    return !hasFigures({ id, abilities, classes: [{ class: id, level: expected.classLevel as number }] }, expected);
  });
  console.log(
    `Consistent blocks of the core classes that need no printed total: ${share(core.length - others.length, core.length)}`,
  );
  for (const { file, expected } of others)
    console.log(`  ${file}: ${expected.class} ${expected.classLevel}, CL ${expected.casterLevel}`);
}

function seconds(samples: readonly Sample[], times: number): number {
  const start = performance.now();
  for (let time = 0; time < times; time++) samples.forEach(attempt);
  return (performance.now() - start) / 1000;
}

if (existsSync(folder)) {
  const english = samplesIn('statblocks-en', /\.txt$/, '.json');
  const french = samplesIn('statblocks-fr', /\.txt$/, '.json');
  const blocks = [...english, ...french];
  const once = seconds(blocks, 1);
  const tenfold = seconds(blocks, 10);
  console.log(`${blocks.length} blocks, from cold: ${once.toFixed(2)} s (target: 2 s)`);
  console.log(`Ten times as many: ${tenfold.toFixed(2)} s, ${(tenfold / once).toFixed(1)} times as long (target: 12)`);
  accuracy('English blocks', english);
  accuracy('French blocks', french);
  accuracy('Character files', [
    ...samplesIn('foundry', /\.json$/, '.expected.json'),
    ...samplesIn('herolab', /\.(?:xml|por)$/, '.expected.json'),
  ]);
  monsters('English monsters', samplesIn('monsters-en', /\.txt$/, '.json'));
  monsters('French monsters', samplesIn('monsters-fr', /\.txt$/, '.json'));
  derivation(blocks);
} else {
  console.log(`No folder of characters at ${folder}: nothing was measured. Give its path as an argument.`);
}
