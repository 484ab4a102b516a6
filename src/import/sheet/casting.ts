import { casterLevelTerms, concentrationTerms } from '../../rules/creature/caster-level.ts';
import { maxSpellLevelAt } from '../../rules/creature/casters.ts';
import { total } from '../../rules/result/terms.ts';
import type { Sheet } from '../../rules/schema/sheet.ts';
import type { SpellList } from '../parsed.ts';
import { type CasterEntry, levelFromCasterLevel } from './classes.ts';
import { type Context, within } from './context.ts';
import { derive } from './derived.ts';
import { findSpells, learnSpells, type MatchedSpell } from './known-spells.ts';
import { copiesOf, preparedOf, slotDifferences } from './prepared.ts';

const ALREADY_CAST = /[( ](?:already cast|d[eé]j[aà] lanc[eé]e?s?|cast|lancée?s?)[,;)]/i;

function topLevelOf(list: SpellList): number {
  return list.spells.reduce((top, { level = 0 }) => Math.max(top, Math.min(level, 9)), 0);
}

/** A lamia with two sorcerer levels casts as a sorcerer 8: her spells, not only her caster level, show it. */
function addRacialCasting(
  sheet: Sheet,
  { entry, rules }: CasterEntry,
  list: SpellList,
  { parsed, report }: Context,
): void {
  const { classLevel } = derive(sheet, entry).caster;
  const level = levelFromCasterLevel(entry.class, list.casterLevel);
  const reach = maxSpellLevelAt(rules, classLevel);
  if (topLevelOf(list) <= reach || maxSpellLevelAt(rules, level) < topLevelOf(list)) return;
  report('casts-as-level', `${rules.name[parsed.lang]} ${entry.level}`, String(level));
  entry.level += level - classLevel;
}

function assumeAbility(sheet: Sheet, { rules }: CasterEntry, list: SpellList, { report }: Context): void {
  if (sheet.abilities?.[rules.ability] !== undefined) return;
  const modifier = within((list.concentration ?? Number.NaN) - (list.casterLevel ?? Number.NaN), 0, 45) ?? 0;
  sheet.abilities = { ...sheet.abilities, [rules.ability]: 10 + Math.max(2 * modifier, topLevelOf(list)) };
  report('abilities', list.heading);
}

/** Caster level first, since concentration follows from it. */
function keepPrintedTotals(sheet: Sheet, { entry }: CasterEntry, list: SpellList): void {
  const figures = [
    ['casterLevel', within(list.casterLevel, 1, 100), casterLevelTerms],
    ['concentration', within(list.concentration, -100, 200), concentrationTerms],
  ] as const;
  for (const [figure, printed, termsOf] of figures) {
    if (printed === undefined) continue;
    const { profile, caster } = derive(sheet, entry);
    // The floor of 1 is no part of what a printed difference has to make up.
    const difference = printed - total(termsOf(profile, caster).filter((term) => term.reason !== 'minimum'));
    if (difference !== 0) entry.printedDifference = { ...entry.printedDifference, [figure]: difference };
  }
}

/** Gives a class of the sheet the spells and the totals of its printed list. Returns the spells found. */
export function giveCasting(sheet: Sheet, caster: CasterEntry, list: SpellList, context: Context): MatchedSpell[] {
  const { entry, rules } = caster;
  addRacialCasting(sheet, caster, list, context);
  assumeAbility(sheet, caster, list, context);
  const open = derive(sheet, entry);
  const book = rules.book ? (context.parsed.book?.spells ?? []) : [];
  const found = findSpells([...list.spells, ...book], open, context);
  const spent = found.filter(({ text }) => ALREADY_CAST.test(text));
  if (spent.length > 0) context.report('already-cast', spent.map(({ text }) => text).join(', '));
  const copies = rules.casting === 'spontaneous' ? [] : copiesOf(found, open);

  const inDomainSlot = (spell: MatchedSpell): boolean => spell.special === true && !rules.school;
  const unprepared =
    rules.casting === 'spontaneous' ? found : found.filter((spell) => spell.copies === 0 && !inDomainSlot(spell));
  learnSpells(entry, [...copies.filter((copy) => !inDomainSlot(copy)), ...unprepared], open, context);
  entry.printedDifference = { slots: slotDifferences(copies, list.perDay, open) };
  // A spell prepared with metamagic shows the feat, even where the list of feats forgets it.
  sheet.feats = [...new Set([...(sheet.feats ?? []), ...copies.flatMap((copy) => copy.metamagic)])];
  entry.prepared = preparedOf(copies, derive(sheet, entry), context);
  keepPrintedTotals(sheet, caster, list);
  return found;
}
