import { toId } from '../rules/fold.ts';
import type { NameMatch } from '../rules/spell/source.ts';
import { LANGUAGES, type Language } from '../rules/vocabulary.ts';
import { fieldsOf } from './row.ts';
import { linesWithKey, ROWS, spellAt } from './store.ts';

/** One of the names of the spell on a line. */
interface Naming {
  readonly line: number;
  readonly lang: Language;
  readonly text: string;
  readonly alias: boolean;
}

const TRAILING_QUALIFIER = /^(.+?)[\s(-]+(greater|lesser|mass|communal|improved|major|minor|supreme)\)?$/i;
const LEADING_QUALIFIER = /^(greater|lesser|mass|communal|improved|major|minor|supr[eê]me)[\s-]+(.+)$/i;

/** The orders in which to try a name. A comma says that it is inverted: "Spirit, Call" is not Spirit Call. */
function orders(name: string): string[] {
  const inverted = name.includes(',') ? [name.split(',').reverse().join(' ')] : [];
  return [...inverted, name, name.replace(TRAILING_QUALIFIER, '$2 $1'), name.replace(LEADING_QUALIFIER, '$2 $1')];
}

function namingsAt(line: number): Naming[] {
  const field = fieldsOf(ROWS[line] as string);
  return LANGUAGES.flatMap((lang) =>
    [field(lang), ...field(lang === 'en' ? 'aliasesEn' : 'aliasesFr').split(';')].map((text, rank) => ({
      line,
      lang,
      text,
      alias: rank > 0,
    })),
  );
}

/** The accented letters of a name, with everything that `toId` ignores for other reasons left out. */
function accented(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replace(/[^a-z\u0300-\u036f]/g, '');
}

function settle(name: string, lines: readonly number[], lang: Language | undefined): number[] {
  const key = toId(name);
  const preferences: ((naming: Naming) => boolean)[] = [
    (naming) => !naming.alias,
    (naming) => accented(naming.text) === accented(name),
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
  for (const name of orders(trimmed.normalize('NFC'))) {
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
