import type { NameMatch } from '../engine/index.ts';
import { type Language, NAME_LANGUAGES, toId } from '../engine/index.ts';
import { LONGEST_NAME, ordersOf, sameAccents } from './names.ts';
import { fieldsOf } from './row.ts';
import { linesWithKey, ROWS, spellAt } from './store.ts';

/** One of the names of the spell on a line. */
interface Naming {
  readonly line: number;
  readonly lang: Language;
  readonly text: string;
  readonly alias: boolean;
}

function namingsAt(line: number): Naming[] {
  const field = fieldsOf(ROWS[line] as string);
  return NAME_LANGUAGES.flatMap((lang) =>
    [field(lang), ...field(lang === 'en' ? 'aliasesEn' : 'aliasesFr').split(';')].map((text, rank) => ({
      line,
      lang,
      text,
      alias: rank > 0,
    })),
  );
}

function settle(name: string, lines: readonly number[], lang: Language | undefined): number[] {
  const key = toId(name);
  const preferences: ((naming: Naming) => boolean)[] = [
    (naming) => !naming.alias,
    (naming) => sameAccents(naming.text, name),
    (naming) => naming.lang === lang,
  ];
  let namings = lines.flatMap(namingsAt).filter((naming) => toId(naming.text) === key);
  for (const preferred of preferences) {
    if (namings.some(preferred)) namings = namings.filter(preferred);
  }
  return [...new Set(namings.map((naming) => naming.line))];
}

/** An exact id wins, then a name with its exact accents, then a name in `lang`. */
export function findByName(typed: string, lang?: Language): NameMatch {
  const trimmed = typed.trim();
  if (trimmed.length > LONGEST_NAME) return { kind: 'unknown' };
  for (const name of ordersOf(trimmed.normalize('NFC').replace(/\s+/g, ' '))) {
    const key = toId(name);
    const lines = key ? linesWithKey(key) : [];
    if (lines.length === 0) continue;
    const exact = lines.map(spellAt).find((spell) => spell.id === trimmed);
    if (exact) return { kind: 'found', spell: exact };
    const spells = (lines.length > 1 ? settle(name, lines, lang) : lines).map(spellAt);
    return spells.length === 1 && spells[0] ? { kind: 'found', spell: spells[0] } : { kind: 'ambiguous', spells };
  }
  return { kind: 'unknown' };
}
