import { ABILITIES, type Ability, modifierOf } from '../../engine/index.ts';
import { findClass } from '../names/classes.ts';
import { at, isObjectOrList, listAt, numberAt, textAt } from '../tree.ts';
import type { Report } from '../unread.ts';
import { evaluate } from './formula.ts';

export interface ActorItem {
  readonly name: string;
  readonly type: string;
  readonly data: unknown;
}

interface Typed {
  readonly source: string;
  readonly value: number;
  readonly type: string;
}

/** Since version 0.79 an actor stores no total: each comes from a base and from its items' changes. */
export interface Figures {
  /** One that cannot be worked out is reported, and counts as 0. `own` are its own variables, such as `sl`. */
  formula(text: string, source?: string, own?: Readonly<Record<string, number>>): number;
  /** What each active item adds to any of these targets, less the bonuses that a better one of their type beats. */
  bonuses(...targets: string[]): { source: string; value: number }[];
  /** The same, each with its type. */
  typed(...targets: string[]): Typed[];
  /** The sum of those. */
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

/** A class's name, or its tag if the name is in another language or is the player's own. */
export function classNameOf({ name, data }: ActorItem): string {
  const tag = textAt(data, 'tag').replace(/([a-z])([A-Z])/g, '$1 $2');
  const [byName, byTag] = [findClass(name), findClass(tag)];
  if (byName && byTag === `unchained-${byName}`) return `${name} (unchained)`;
  return byName || !byTag ? name : `${tag} (${name})`;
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
  readonly item: ActorItem;
}

function changesOf(item: ActorItem): Change[] {
  const changes = at(item.data, 'changes');
  // The earliest versions wrote [formula, category, target, type].
  return Object.values(isObjectOrList(changes) ? changes : {}).map((change) => ({
    target: textAt(change, 'subTarget') || textAt(change, 'target') || textAt(change, '2'),
    type: textAt(change, 'modifier') || textAt(change, 'type') || textAt(change, '3'),
    formula: textAt(change, 'formula') || textAt(change, '0'),
    adds: ['', 'add', '+'].includes(textAt(change, 'operator')),
    item,
  }));
}

export function figuresOf(data: unknown, items: readonly ActorItem[], report: Report): Figures {
  const classes = items.filter((item) => item.type === 'class' && subTypeOf(item) !== 'mythic');
  const hitDice = numberAt(data, 'attributes.hd.total') || classes.reduce((sum, item) => sum + levelOf(item), 0);
  const allChanges = items.filter(isActive).flatMap(changesOf);
  const scores = new Map<string, number>();

  /** The class that a feature is tied to, else the one that it is for. */
  function classOf(item: ActorItem): ActorItem | undefined {
    const tags = [textAt(item.data, 'class'), ...listAt(item.data, 'associations.classes').flat().map(String)];
    const tied = tags
      .filter(Boolean)
      .map((tag) => classes.find((own) => hasTag(own, tag)))
      .find(Boolean);
    return tied ?? (item.type === 'class' ? item : classes.length === 1 ? classes[0] : undefined);
  }

  function variable(path: string, item: ActorItem | undefined): number | undefined {
    const [root, key = '', field = ''] = path.split('.');
    if (path === 'attributes.hd.total') return hitDice;
    if (path === 'details.level.value') return classes.reduce((sum, own) => sum + levelOf(own), 0);
    if (root === 'item') return numberAt(item?.data, path.slice('item.'.length));
    if (root === 'class' && /^(?:un)?level$/.test(key)) {
      const owner = item && classOf(item);
      return owner && levelOf(owner);
    }
    if (root === 'classes' && /^(?:un)?level$/.test(field))
      return classes.reduce((sum, own) => sum + (hasTag(own, key) ? levelOf(own) : 0), 0);
    if (root === 'abilities' && (field === 'total' || field === 'base')) return scores.get(key);
    if (root === 'abilities' && (field === 'mod' || field === 'baseMod'))
      return scores.has(key) ? modifier(key) : undefined;
    return numberAt(data, path) ?? (root === 'skills' && field === 'rank' ? 0 : undefined);
  }

  function formula(text: string, source = '', own: Readonly<Record<string, number>> = {}, item?: ActorItem): number {
    const value = evaluate(text, (path) => (Object.hasOwn(own, path) ? own[path] : variable(path, item)));
    if (value === undefined) report('formula', source ? `${source}: ${text}` : text);
    return value ?? 0;
  }

  function typed(...targets: string[]): Typed[] {
    const counted = new Map<string | Change, Typed>();
    for (const change of allChanges.filter(({ target }) => targets.includes(target))) {
      const source = change.item.name;
      if (!change.adds) report('formula', `${source}: = ${change.formula}`);
      const value = change.adds ? formula(change.formula, source, {}, change.item) : 0;
      const key = value < 0 || STACKING.includes(change.type) ? change : change.type;
      if (Math.abs(value) > (counted.get(key)?.value ?? 0)) counted.set(key, { source, value, type: change.type });
    }
    return [...counted.values()];
  }

  function bonuses(...targets: string[]): { source: string; value: number }[] {
    return typed(...targets).map(({ source, value }) => ({ source, value }));
  }

  function changes(...targets: string[]): number {
    return bonuses(...targets).reduce((sum, { value }) => sum + value, 0);
  }

  function modifier(ability: string): number {
    return modifierOf(scores.get(ability) ?? 10);
  }

  const stored = (ability: Ability, field: string): number | undefined =>
    numberAt(data, `abilities.${ability}.${field}`);
  // A template's change to a score asks what that score is.
  for (const ability of ABILITIES) scores.set(ability, stored(ability, 'value') ?? 10);
  for (const ability of ABILITIES) {
    const written = textAt(data, `abilities.${ability}.value`);
    if (written && stored(ability, 'value') === undefined) report('formula', `${ability}: ${written}`);
    const summed = (): number => (scores.get(ability) as number) + changes(ability) - (stored(ability, 'drain') ?? 0);
    scores.set(ability, stored(ability, 'total') ?? summed());
    for (const field of ['damage', 'userPenalty']) {
      if (stored(ability, field)) report('condition', `${ability}.${field} ${stored(ability, field)}`);
    }
    for (const { source, value } of bonuses(`${ability}Mod`, `${ability}Pen`))
      report('formula', `${source}: ${ability} ${value}`);
  }
  return { formula, bonuses, typed, changes, modifier, hitDice, score: (ability) => scores.get(ability) ?? 10 };
}
