/** `npm run catalogue -- DIR` rewrites data/ from the five source archives in DIR. */
import { writeFileSync } from 'node:fs';
import { buildCatalogue } from './build.ts';

try {
  const { files, spells } = buildCatalogue(process.argv[2] ?? '../shared/sources');
  for (const [name, text] of Object.entries(files)) writeFileSync(new URL(`../../data/${name}`, import.meta.url), text);
  const french = spells.filter((spell) => spell.name.fr).length;
  console.log(`${spells.length} spells, ${french} with a French name. What is unsettled is in data/report.md.`);
} catch (error) {
  console.error(`The catalogue was not rebuilt: ${(error as Error).message}`);
  console.error('Usage: npm run catalogue -- DIR, where DIR holds the five archives listed in docs/catalogue.md.');
  process.exitCode = 2;
}
