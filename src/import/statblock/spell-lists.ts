import type { ListedSpell, SpellLike, SpellList } from '../parsed.ts';
import { casterLevelIn, numberIn, saveDcIn, splitItems, usesPerDayIn, withCount } from '../phrases.ts';
import type { Report } from '../unread.ts';
import { continues } from './lines.ts';

/** What stands before the dash, and the lines of spells after it. */
interface Row {
  readonly opening: string;
  readonly lines: string[];
  /** The opening stood alone, and each line is a spell with its description. */
  readonly onePerLine: boolean;
}

const ORDINAL = '(?:st|nd|rd|th|i?[eè]me|[eè]re?|e|°)';
const LEVEL = String.raw`(?:(?:sorts de )?(?:niveau|niv\.?|level) ?\d${ORDINAL}?|\d ?${ORDINAL}?(?:[ -](?:niveau|level))?|cantrips|orisons|oraisons|tours de magie)`;
const AT_WILL = '(?:at[ -]will|[aà] volont[eé]|constante?s?|en permanence)';
const UNLIMITED = new RegExp(AT_WILL, 'i');
const FREQUENCY = String.raw`(?:\d+ ?(?:x|fois|rounds?|min\p{L}*)? ?(?:\/|par|per) ?\p{L}+|${AT_WILL})`;
const ASIDE = String.raw`(?: ?\([^()]{0,40}\))`;
const LEVEL_OPENING = new RegExp(
  String.raw`^(?:[—-] ?)?${LEVEL}(?:${ASIDE}{0,2} ?(?:[—:-](?! ?\d{1,2}(?![\d/]))|$)|${ASIDE}{1,2} (?=\p{L}))(?: ?${FREQUENCY}(?:, reste \d+)?)?`,
  'iu',
);
const USES_OPENING = new RegExp(String.raw`^(?:[—-] ?)?\(?${FREQUENCY}(?: each| chacun)?\)?(?: ?[—:-]| |$)`, 'iu');
/** A paste that lost its line breaks still has these. */
const INLINE_OPENING = new RegExp(
  String.raw`((?:niveau|level) \d)|([\p{L})]) (?=(?:\d${ORDINAL}|0)${ASIDE}? ?—|\d+\/(?:day|jour) ?—)`,
  'giu',
);
/** "fireballD, APG", and "invisibility, greater". */
const TAIL =
  /^(?:[BDMS]|APG|ACG|ARG|ISWG|ISM|ISG|OA|HA|U[CEIMW]|greater|lesser|mass|communal|supr[eê]me|de groupe)(?: ?\(.*)?$/;
const MYTHIC_FOOTNOTE = /^M (?:mythic|sorts? mythique)/i;

function rowsOf(lines: readonly string[], opening: RegExp, report: Report): { heading: string; rows: Row[] } {
  let heading = lines[0] as string;
  let next = 1;
  const isOpen = (): boolean => heading.lastIndexOf('(') > heading.lastIndexOf(')') || !heading.includes('(');
  while (next < Math.min(4, lines.length) && isOpen() && !opening.test(lines[next] as string))
    heading += ` ${lines[next++]}`;
  const end = /\((?=[^()]*\b(?:CL|NLS))(?:[^()]|\([^()]*\))*\)(?:[ ,;]*concentration ?[-—+]? ?\d+)?/i.exec(
    heading.slice(0, 300),
  );
  const cut = end ? end.index + end[0].length : heading.length;
  const body = [heading.slice(cut).replace(/^[ :.]+/, ''), ...lines.slice(next)].flatMap((line) =>
    line.replace(INLINE_OPENING, (_, level?: string, end?: string) => level ?? `${end}\n`).split('\n'),
  );

  const rows: Row[] = [];
  let row: Row | undefined;
  for (const line of body.filter(Boolean)) {
    const [start] = opening.exec(line) ?? [];
    const previous = row?.lines.at(-1) ?? '';
    const inBrackets = /\([^()]{0,30}$/.test(previous.slice(-32)) && /^[^(]*\)/.test(line);
    if (start !== undefined && !inBrackets) {
      row = { opening: start, lines: [line.slice(start.length)], onePerLine: start === line && !/[—-]$/.test(line) };
      rows.push(row);
    } else if (row && (row.onePerLine || previous === '' || continues(previous, line))) row.lines.push(line);
    else {
      if (!MYTHIC_FOOTNOTE.test(line)) report('line', line);
      row = undefined;
    }
  }
  return { heading: heading.slice(0, cut), rows };
}

function itemsOf(row: Row): string[] {
  const described = (line: string): string => line.replace(/^[—-] ?/, '').replace(/ ?:.*|(\)) [\p{Lu}\d].*/u, '$1');
  const isList = !row.onePerLine || row.lines.some((line) => line.endsWith(','));
  const text = isList ? row.lines.join(' ') : row.lines.map(described).join(', ');
  const items: string[] = [];
  for (const item of splitItems(text.replace(/^[ —-]+/, ''))) {
    items.push(items.length > 0 && TAIL.test(item) ? `${items.pop()} ${item}` : item);
  }
  return items.filter((item) => /\p{L}/u.test(item) && !/^(?:none|aucun)$/i.test(item));
}

function listedSpell(text: string, level: number | undefined): ListedSpell {
  const { rest, count = 1 } = withCount(text);
  return { text: rest, level, copies: count, saveDc: saveDcIn(text) };
}

function figuresOf(heading: string): { casterLevel?: number; concentration?: number } {
  return {
    casterLevel: casterLevelIn(heading),
    concentration: numberIn(heading, /\bconc[\p{L}.]* ?:? ?([-—+]? ?\d+)|([-—+] ?\d+) (?:en |de )?concentration/iu),
  };
}

export function readSpellList(lines: readonly string[], report: Report): SpellList {
  const { heading, rows } = rowsOf(lines, LEVEL_OPENING, report);
  const list: SpellList = { heading, ...figuresOf(heading), perDay: {}, spells: [] };
  for (const row of rows) {
    const level = numberIn(row.opening, /^—?[^(:—\d]*(\d)/) ?? 0;
    const perDay = numberIn(row.opening, /\((\d+)(?:\)| ?\+)/) ?? usesPerDayIn(row.opening);
    if (perDay !== undefined && level > 0) list.perDay[level] = perDay;
    for (const item of itemsOf(row)) list.spells.push(listedSpell(item, level));
  }
  return list;
}

export function readSpellLikes(lines: readonly string[], report: Report): SpellLike[] {
  const { heading, rows } = rowsOf(lines, USES_OPENING, report);
  const figures = figuresOf(heading);

  return rows.flatMap((row) => {
    const uses = usesPerDayIn(row.opening);
    // The engine counts uses by the day, and would give back a weekly one every morning.
    if (uses === undefined && !UNLIMITED.test(row.opening)) {
      report('spell-like', `${row.opening} ${row.lines.join(' ')}`);
      return [];
    }
    return itemsOf(row).map((text) => ({
      ...figures,
      text,
      uses,
      casterLevel: casterLevelIn(text) ?? figures.casterLevel,
      saveDc: saveDcIn(text),
    }));
  });
}
