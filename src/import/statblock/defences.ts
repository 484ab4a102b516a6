import type { BonusType } from '../../engine/index.ts';
import { indexWords, keyOf } from '../names/key.ts';
import type { Defence, Included, ParsedCreature } from '../parsed.ts';
import { hitDiceIn, numberIn, splitItems, toNumber } from '../phrases.ts';
import type { Field } from './fields.ts';

export function figure(label: string): RegExp {
  return new RegExp(String.raw`(?:^|\P{L})(?:${label})\.? ?[:,]? ?([-—+]? ?\d+)`, 'iu');
}

const SAVES = {
  fortitude: figure('Fort|Fortitude|Vig|Vigueur'),
  reflex: figure('R[eé]f|R[eé]flexe?s?'),
  will: figure('Will|Vol|Volont[eé]'),
};
const TOUCH = figure('touch|contact');
const FLAT_FOOTED = figure('flat[ —-]{0,2}footed|d[eé]pourvue?|surpris');
const INITIATIVE = figure('Init?|Initiative');
/** "vol 24 m" is a speed, and no save. */
const NUMBER = String.raw`(?=\.? ?[:,]? ?[-—+]? ?\d+(?![\d,]* ?(?:m|mètres|c|cases)(?!\p{L})))`;

/** A label is followed by its figure, or has a capital, or opens a clause. */
const FIGURE_LABELS = {
  ac: `(?:AC|CA|Armou?r Class)${NUMBER}`,
  hp: `(?:hp|pv|hit points|points de vie)${NUMBER}`,
  saves: `(?:Fort|Fortitude|Vig|Vigueur|R[eé]f|R[eé]flexe?s?|Will|Vol|Volont[eé])${NUMBER}`,
  reduction: `(?:DR|RD)${NUMBER}`,
  sr: `(?:SR|RM|Spell Resistance|R[eé]sistance [aà] la magie)${NUMBER}`,
};
const WORD_LABELS = {
  ability: '(?:defensive abilit(?:y|ies)|(?:capacit[eé]s?|pouvoirs?) d[eé]fensi(?:ves?|fs?))',
  immunity: 'immun(?:e|ity|ities|it[eé]e?s?)',
  resistance: 'r[eé]sist(?:ances?)?',
  weakness: '(?:weakness(?:es)?|faiblesses?|vuln[eé]rabilit(?:y|ies|[eé]s?)|vuln[eé]rable)',
};
const LABEL = new RegExp(
  String.raw`[()]|(?:^|[^\p{L}()])(?:${Object.entries({ ...FIGURE_LABELS, ...WORD_LABELS })
    .map(([kind, words]) => `(?<${kind}>${words})`)
    .join('|')})(?!\p{L})`,
  'giu',
);
type Kind = keyof typeof FIGURE_LABELS | keyof typeof WORD_LABELS;

interface Clause {
  readonly kind: Kind;
  readonly label: string;
  text: string;
}

/** A wrapped line does not start with these, so they need no capital. */
const HEADING = /^(?:faiblesses|weaknesses|immunit[eé]s)$/;
const OFFENSE =
  /^(?:offen[sc]e|attaques?$|attaques? sp|special attacks|speed|spd|VD|vitesse|melee|ranged|corps|tacti|statisti|caract[eé]r)/i;

/** The text from each label to the next. A label in brackets is part of an aside. */
function clausesOf(lines: readonly string[]): Clause[] {
  const text = lines.join('\n');
  const clauses: Clause[] = [];
  const isOneCase = text === text.toLowerCase();
  let start = 0;
  let asideEnd = 0;
  const close = (end: number): void => {
    const last = clauses.at(-1);
    if (last)
      last.text = text
        .slice(start, end)
        .replaceAll('\n', ' ')
        .replace(/^[ :.,]+|[ ;,]+$/g, '');
  };
  for (const match of text.replaceAll('\n', ' ').matchAll(LABEL)) {
    if (match[0] === '(') {
      const aside = /^\([^()]*\)/.exec(text.slice(match.index, match.index + 200))?.[0] ?? '';
      // A bracket left open must not swallow the next line.
      if (!/\n(?:AC|CA|hp|pv|Fort|R[eé]f|Vig) /.test(aside)) asideEnd = match.index + aside.length;
    }
    const [kind, label] = Object.entries(match.groups ?? {}).find(([, words]) => words) ?? [];
    if (!label || match.index < asideEnd) continue;
    const at = match.index + match[0].length - label.length;
    const before = text.slice(Math.max(0, at - 2), at);
    const startsLine = at === 0 || before.endsWith('\n');
    // Above the first figure, an aura may be named "Resistance" too.
    const isMarked = clauses.length > 0 ? /^\p{Lu}/u.test(label) || /;\s?$/.test(before) : startsLine;
    const last = clauses.at(-1);
    const opens = isMarked || last?.kind === 'reduction' || (startsLine && (isOneCase || HEADING.test(label)));
    const follows = last?.kind === kind && (kind === 'saves' || text.slice(start, at).trim() === '');
    if (follows || !(opens || (kind as Kind) in FIGURE_LABELS)) continue;
    close(at);
    clauses.push({ kind: kind as Kind, label, text: '' });
    start = kind === 'saves' ? at : at + label.length;
  }
  close(text.length);
  return clauses;
}

const AC_PARTS = indexWords({
  armor: ['armor', 'armour', 'armure', 'mage armor', 'armure de mage'],
  shield: ['shield', 'bouclier'],
  'natural-armor': ['natural', 'natural armor', 'naturelle', 'naturel', 'armure naturelle'],
  deflection: ['deflection', 'parade'],
  dodge: ['dodge', 'esquive'],
  insight: ['insight', 'intuition'],
  luck: ['luck', 'chance'],
  profane: ['profane', 'malfaisance', 'maudite'],
  sacred: ['sacred', 'sainteté', 'sacré'],
  morale: ['morale', 'moral'],
} satisfies Partial<Record<BonusType, string[]>>);

/** "22, touch 12, flat-footed 19 (+3 Dex, +10 natural; +2 deflection vs. evil)". */
function readAc(text: string): { ac: ParsedCreature['figures']['ac']; included: Included[]; rest: string[] } {
  const [, totals = '', inside = '', after = ''] = /^([^(;]*)(?:\(([^()]*)\)?)?(.*)$/.exec(text) ?? [];
  const included: Included[] = [];
  const rest: string[] = [];
  for (const part of splitItems(inside)) {
    const value = numberIn(part, /([-—+]? ?\d+)/) ?? 0;
    const key = keyOf(part.replace(/\d/g, ''));
    const type = AC_PARTS.get(key);
    if (type) included.push({ to: 'ac', type, value });
    else if (key === 'rage') included.push({ to: 'ac', value, source: 'rage' });
    else if (/\b(?:vs|against|contre|when|while)\b/i.test(part)) rest.push(part);
  }
  const ac = { total: toNumber(totals), touch: numberIn(text, TOUCH), flatFooted: numberIn(text, FLAT_FOOTED) };
  return { ac, included, rest: [...rest, after] };
}

const SAVE = new RegExp(String.raw`${FIGURE_LABELS.saves}\.? ?[:,]? ?[-—+]? ?\d+`, 'giu');
const HIT_POINTS =
  /^(\d{1,2}[ ,.]\d{3}(?![\dd])|\d+)(?: each| chacun)?(?:[^();]{0,20}\(([^()]{0,80})\)?| (\d+d[\dd +—-]*))?(.*)$/i;
const SECTION = /^d[eé]fenses?$/i;

type Read = Pick<ParsedCreature, 'hitDice' | 'saves' | 'spellResistance' | 'defences' | 'included' | 'figures'>;

/** What stands above the attacks. */
export function readDefences(fields: readonly Field[]): Read {
  const end = fields.findIndex(
    ({ label, lines }) =>
      label === 'spells' || label === 'abilities' || (label !== 'header' && OFFENSE.test(lines[0] ?? '')),
  );
  const above = fields.slice(0, end < 0 ? undefined : end);
  const lines = above.flatMap((field) => (field.label === 'spell-likes' ? [] : field.lines));
  const clauses = clausesOf(lines.filter((line) => !SECTION.test(line)));
  const first = (kind: Kind): Clause | undefined => clauses.find((clause) => clause.kind === kind);
  const { ac, included, rest } = readAc(first('ac')?.text ?? '');
  const [, hp, inBrackets, bare, afterHp = ''] = HIT_POINTS.exec(first('hp')?.text ?? '') ?? [];
  const dice = inBrackets ?? bare ?? '';
  const saves = clauses.flatMap(({ kind, text }) => (kind === 'saves' ? text : [])).join('; ');
  const plainSaves = saves.replace(/\([^()]*\)/g, '');
  const other = (label: string | undefined, text: string): Defence[] => {
    const words = text.replace(/^[ ;,.]+|[ ;,.]+$/g, '');
    return /\p{L}/u.test(words) ? [{ kind: 'other', label, text: words }] : [];
  };
  const defences = clauses.flatMap((clause): Defence[] => {
    const { kind, label, text } = clause;
    if (kind === 'saves') return other(undefined, text.replace(SAVE, ''));
    if (kind === 'reduction')
      return text.split(/;|(?:,| and| et) (?=\d+ ?\/)/).map((part) => ({ kind, label, text: part.trim() }));
    if (kind === 'ac' && clause === first(kind)) return rest.flatMap((part) => other(label, part));
    if (kind === 'hp' && clause === first(kind)) return other(undefined, afterHp);
    if (kind === 'sr' || kind === 'ac' || kind === 'hp') return other(label, text);
    return splitItems(text).map((item) => ({ kind, label: kind === 'ability' ? undefined : label, text: item }));
  });
  return {
    figures: {
      hp: hp ? Number(hp.replace(/\D/g, '')) : undefined,
      ac,
      initiative: numberIn(lines.join(' '), INITIATIVE),
    },
    hitDice: numberIn(dice, /(\d+) ?(?:HD|DV)/i) ?? hitDiceIn(dice),
    saves: Object.fromEntries(Object.entries(SAVES).map(([save, pattern]) => [save, numberIn(plainSaves, pattern)])),
    spellResistance: toNumber(first('sr')?.text),
    defences,
    included,
  };
}

const BEFORE_COMBAT = /^(?:before combat|avant le combat)/i;
const BASE_STATISTICS = /^(?:base statistics|(?:statistiques|caract[eé]ristiques) de base)[ .:]*/i;
const FIRST_FIGURE = /\b(?:AC|CA|hp|pv|Init|Senses|Sens|Fort|Vig|R[eé]f|Melee|Speed|VD|Str|For|Corps)\b/;

/** The tactics that tell which spells the totals count. */
export function readTactics(fields: readonly Field[]): Pick<ParsedCreature, 'beforeCombat' | 'without'> {
  const after = (label: RegExp): string | undefined =>
    fields
      .find(({ lines }) => label.test(lines[0] ?? ''))
      ?.lines.join(' ')
      .replace(label, '');
  return { beforeCombat: after(BEFORE_COMBAT), without: after(BASE_STATISTICS)?.slice(0, 400).split(FIRST_FIGURE)[0] };
}
