import { modifierOf } from '../../rules/creature/abilities.ts';
import { ABILITIES, type Ability } from '../../rules/vocabulary.ts';
import { at, isObjectOrList, numberAt, textAt } from '../tree.ts';
import type { Report } from '../unread.ts';

export interface ActorItem {
  readonly name: string;
  readonly type: string;
  readonly data: unknown;
}

/** Since version 0.79 an actor stores no total: each comes from a base and from its items' changes. */
export interface Figures {
  /** Sums of numbers, class levels, Hit Dice and ability modifiers. Anything else is reported and counts as 0. */
  formula(text: string): number;
  /** What the active items add to any of these targets. */
  changes(...targets: string[]): number;
  score(ability: Ability): number;
  modifier(ability: string): number;
  readonly hitDice: number;
}

const STACKING = ['', 'untyped', 'untypedPerm', 'dodge', 'racial', 'circumstance', 'penalty'];

/** A value equal to its default may be left out: class level 1, and gear in use. */
export function levelOf(item: ActorItem): number {
  return numberAt(item.data, 'level') ?? numberAt(item.data, 'levels') ?? numberAt(item.data, 'levels.value') ?? 1;
}

export function isActive({ type, data }: ActorItem): boolean {
  if (type === 'buff') return at(data, 'active') === true;
  return at(data, 'disabled') !== true && at(data, 'equipped') !== false;
}

export function subTypeOf({ data }: ActorItem): string {
  const fields = ['subType', 'featType', 'classType', 'equipmentType', 'consumableType'];
  return fields.map((field) => textAt(data, field)).find(Boolean) ?? '';
}

/** What formulas and spellbooks call a class: "Mystic Theurge" is `mysticTheurge`. */
export function hasTag(item: ActorItem, tag: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return bare(textAt(item.data, 'tag')) === bare(tag) || bare(item.name) === bare(tag);
}

interface Change {
  readonly target: string;
  readonly type: string;
  readonly formula: string;
  readonly adds: boolean;
  readonly source: string;
}

function changesOf({ name, data }: ActorItem): Change[] {
  const changes = at(data, 'changes');
  // The earliest versions wrote [formula, category, target, type].
  return Object.values(isObjectOrList(changes) ? changes : {}).map((change) => ({
    target: textAt(change, 'subTarget') || textAt(change, 'target') || textAt(change, '2'),
    type: textAt(change, 'modifier') || textAt(change, 'type') || textAt(change, '3'),
    formula: textAt(change, 'formula') || textAt(change, '0'),
    adds: ['', 'add', '+'].includes(textAt(change, 'operator')),
    source: name,
  }));
}

export function figuresOf(data: unknown, items: readonly ActorItem[], report: Report): Figures {
  const classes = items.filter((item) => item.type === 'class' && subTypeOf(item) !== 'mythic');
  const hitDice = numberAt(data, 'attributes.hd.total') || classes.reduce((sum, item) => sum + levelOf(item), 0);
  const allChanges = items.filter(isActive).flatMap(changesOf);
  const scores = new Map<string, number>();

  function term(text: string): number {
    if (/^\d{1,4}$/.test(text)) return Number(text);
    if (text === '@attributes.hd.total') return hitDice;
    const [, tag, ability] = /^@classes\.(\w+)\.level$|^@abilities\.(\w+)\.mod$/.exec(text) ?? [];
    const owner = tag && classes.find((item) => hasTag(item, tag));
    if (owner) return levelOf(owner);
    return ability && scores.has(ability) ? modifier(ability) : Number.NaN;
  }

  function formula(text: string, source = ''): number {
    const terms = text.replace(/\[[^[\]]*\]|\s/g, '').match(/[+-]?[^+-]+/g) ?? [];
    const total = terms.reduce(
      (sum, part) => sum + (part.startsWith('-') ? -1 : 1) * term(part.replace(/^[+-]/, '')),
      0,
    );
    if (Number.isNaN(total)) report('formula', source ? `${source}: ${text}` : text);
    return total || 0;
  }

  function changes(...targets: string[]): number {
    const best = new Map<string, number>();
    let total = 0;
    for (const change of allChanges.filter(({ target }) => targets.includes(target))) {
      if (!change.adds) report('formula', `${change.source}: = ${change.formula}`);
      const value = change.adds ? formula(change.formula, change.source) : 0;
      if (value < 0 || STACKING.includes(change.type)) total += value;
      else best.set(change.type, Math.max(value, best.get(change.type) ?? 0));
    }
    return [...best.values()].reduce((sum, value) => sum + value, total);
  }

  function modifier(ability: string): number {
    return modifierOf(scores.get(ability) ?? 10);
  }

  for (const ability of ABILITIES) {
    const stored = (field: string): number | undefined => numberAt(data, `abilities.${ability}.${field}`);
    const written = textAt(data, `abilities.${ability}.value`);
    if (written && stored('value') === undefined) report('formula', `${ability}: ${written}`);
    scores.set(ability, stored('total') ?? (stored('value') ?? 10) + changes(ability) - (stored('drain') ?? 0));
  }
  return { formula, changes, modifier, hitDice, score: (ability: Ability): number => scores.get(ability) ?? 10 };
}
