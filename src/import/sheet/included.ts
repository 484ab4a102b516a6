import { ABILITIES, type Ability, type BonusType, type Sheet } from '../../engine/index.ts';
import { indexWords, namedIn } from '../names/key.ts';
import type { Gear, Included } from '../parsed.ts';
import { numberIn, withNotes } from '../phrases.ts';
import { oneLine } from '../unread.ts';
import { slotOf } from './armor.ts';
import type { ImportContext } from './context.ts';
import { lookUp, spellBonuses } from './counted-spells.ts';

const ABILITY_WORDS = indexWords<Ability>({
  str: ['str', 'strength', 'for', 'force'],
  dex: ['dex', 'dexterity', 'dextérité'],
  con: ['con', 'constitution'],
  int: ['int', 'intelligence', 'intellect'],
  wis: ['wis', 'wisdom', 'sag', 'sagesse', 'inspiration'],
  cha: ['cha', 'charisma', 'charisme', 'belle allure'],
});
const ENHANCER = /^(?:\+\d )?(?:(belt|ceinture|ceinturon)|headband|bandeau|serre-t[eê]te)\b/i;
const PERFECTION = /perfection|superiority|sup[eé]riorit[eé]/i;
const TWO_SCORES = /might\b|prowess|puissance|prouesse/i;
const CLOAK = /\b(?:cloak|cape|vest) (?:of|de) r[eé]sistance/i;
const AMULET = /amulet of natural armou?r|amulette d'armure naturelle/i;
const LUCKSTONE = /stone of good luck|luckstone|pierre porte-bonheur/i;
const RAGING = ['barbarian', 'bloodrager'];
const MOST_INCLUDED = 200;

/** What one piece of gear adds to the printed totals. */
function gearBonuses({ text, worn }: Gear, { report }: ImportContext): Included[] {
  const value = numberIn(text, /\+ ?([1-8])(?!\d)/);
  const source = withNotes(text).name;
  if (LUCKSTONE.test(text)) return [{ to: 'saves', type: 'luck', value: 1, source }];
  if (!value) return [];
  if (CLOAK.test(text)) return [{ to: 'saves', type: 'resistance', value, source }];
  if (AMULET.test(text.replace('’', "'"))) return [{ to: 'ac', type: 'natural-armor-enhancement', value, source }];
  const [enhancer, belt] = ENHANCER.exec(text) ?? [];
  const slot = enhancer || worn === false ? undefined : slotOf(text);
  if (slot) return [{ to: 'ac', type: `${slot}-enhancement`, value, source }];
  if (!enhancer) return [];
  const named = namedIn(text, ABILITY_WORDS);
  const own = belt ? ABILITIES.slice(0, 3) : ABILITIES.slice(3);
  const raised = own.filter((ability) => PERFECTION.test(text) || named.includes(ability));
  if (raised.length === 0 && TWO_SCORES.test(text)) report('item', text);
  return raised.map((to) => ({ to, type: 'enhancement', value, source }));
}

/** A block printed in a rage says so in its AC. The bonuses grow at the 11th and 20th levels. */
function rageBonuses(sheet: Sheet, printed: readonly Included[]): Included[] {
  const level = sheet.classes?.find((entry) => RAGING.includes(entry.class))?.level;
  if (!level || !printed.some(({ source }) => source === 'rage')) return [];
  const value = level >= 20 ? 4 : level >= 11 ? 3 : 2;
  const morale = { type: 'morale', source: 'rage' } as const;
  return [
    { to: 'str', value: 2 * value, ...morale },
    { to: 'con', value: 2 * value, ...morale },
    { to: 'will', value, ...morale },
  ];
}

/** The printed "+7 armor" is a suit's 6 and its enhancement's 1, and "+2 dodge" may hold haste's 1. */
function withParts(printed: readonly Included[], parts: readonly Included[]): Included[] {
  const ofType = (list: readonly Included[], type: string | undefined): Included[] =>
    list.filter((one) => one.to === 'ac' && one.type === type);
  const most = (list: readonly Included[]): number => Math.max(0, ...list.map(({ value }) => value));
  const wholeOf = (type: BonusType): number => most(ofType(printed, type.replace('-enhancement', '')));
  const kept = parts.map((part) =>
    part.to === 'ac' && part.type?.endsWith('-enhancement') && ofType(printed, part.type).length === 0
      ? { ...part, value: Math.min(part.value, wholeOf(part.type)) }
      : part,
  );
  const rests = printed.map((one) => {
    if (one.to !== 'ac' || one.source) return one;
    const same = most(ofType(kept, one.type));
    const value = one.value - most(ofType(kept, `${one.type}-enhancement`));
    return { ...one, value: one.type === 'dodge' ? value - same : value > same ? value : 0 };
  });
  return [...rests, ...kept];
}

/** The typed bonuses that the printed totals hold: from the AC's parts, the gear, a rage and spells cast beforehand. */
export function readIncluded(sheet: Sheet, context: ImportContext): Included[] {
  const { included, gear, itemised } = context.parsed;
  const worn = itemised ? [] : gear;
  const parts = [
    ...worn.flatMap((item) => gearBonuses(item, context)),
    ...rageBonuses(sheet, included),
    ...spellBonuses(sheet, context),
  ];
  // A character file names a running spell as its buff is named. An untyped bonus matters only if it is a spell's.
  const named = included.flatMap((one) => {
    const source = one.source && lookUp(one.source, context)?.id;
    return source ? { ...one, source } : one.type ? one : [];
  });
  const all = withParts(named, parts)
    .filter(({ value }) => value !== 0 && Math.abs(value) <= 100)
    .map(({ to, type, value, source }) => ({ to, type, value, source: source && oneLine(source, 100) }));
  const unique = new Map(
    all.map((one) => [`${one.to} ${one.type} ${one.value} ${one.type && one.type !== 'dodge' ? '' : one.source}`, one]),
  );
  return [...unique.values()].slice(0, MOST_INCLUDED);
}
