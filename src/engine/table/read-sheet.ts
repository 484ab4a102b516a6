import { advanceable, optionField } from '../creature/casters.ts';
import { ARMORS, SHIELDS } from '../data/armor.ts';
import { CLASSES } from '../data/classes.ts';
import { PRESTIGE_CLASSES } from '../data/prestige-classes.ts';
import type { CastingClass } from '../data/types.ts';
import { toId } from '../fold.ts';
import { usualMake } from '../items/making.ts';
import type { ClassEntry, Item, Sheet } from '../schema/sheet.ts';
import type { OptionKind } from '../spell/source.ts';
import type { Name } from '../vocabulary.ts';
import { InputError } from './input-error.ts';
import { type Context, findNamed, preparedSpells, refuseDuplicates, spellIds, spellNamed } from './names.ts';
import type { Path } from './problem.ts';
import { featId } from './read-feat.ts';
import { unknown } from './validation.ts';

/** The fields that mean something for a class. An inquisitor names a domain, although it gives no spells. */
export function fieldsOf(entry: ClassEntry, rules: CastingClass | undefined): (string | false | undefined)[] {
  if (!rules) return ['class', 'level', entry.class in PRESTIGE_CLASSES && 'advances'];
  return [
    'class',
    'level',
    'spells',
    'extraSpells',
    'ability',
    'casterLevelBonus',
    'printedDifference',
    rules.casting !== 'spontaneous' && 'prepared',
    rules.casting !== 'spontaneous' && 'castsUnprepared',
    rules.school && 'school',
    rules.school && 'opposed',
    rules.magic === 'divine' && 'domains',
    (rules.converts ?? rules.knowsFree) === 'energy' && 'converts',
    rules.magic === 'arcane' && 'bondedObject',
    optionField(rules),
  ];
}

function optionId({ spells }: Context, kind: OptionKind, name: string, path: Path): string {
  const options = spells.options?.(kind);
  if (!options) return toId(name);
  const option = findNamed(options, name);
  if (!option)
    throw unknown(
      kind === 'bloodrager-bloodline' ? 'bloodline' : kind,
      name,
      options.map(({ id }) => id),
      path,
    );
  return option.id;
}

/** Each track of a prestige class takes the class named for it, or the only one possible. */
function advancesOf(entry: ClassEntry, entries: readonly ClassEntry[], path: Path): string[] | undefined {
  const prestige = PRESTIGE_CLASSES[entry.class];
  if (!prestige) return undefined;
  const tracks = advanceable(prestige, entries);
  const named = entry.advances ?? [];
  const unclear = (candidates: readonly string[]): InputError =>
    new InputError({ code: 'advances-unclear', class: entry.class, candidates }, [...path, 'advances']);
  if (named.some((id) => !tracks.flat().includes(id))) throw unclear(tracks.flat());
  // An empty list says that it advances nothing.
  if (entry.advances?.length === 0) return [];
  return tracks.flatMap((candidates) => {
    const chosen = candidates.filter((id) => named.includes(id));
    const possible = chosen.length > 0 ? chosen : candidates;
    if (possible.length > 1) throw unclear(candidates);
    return possible;
  });
}

function isSet(value: unknown): boolean {
  return value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);
}

function readClass(context: Context, entry: ClassEntry, entries: readonly ClassEntry[], path: Path): ClassEntry {
  const rules = CLASSES[entry.class];
  const fields = fieldsOf(entry, rules);
  const [field] = Object.entries(entry).find(([key, value]) => isSet(value) && !fields.includes(key)) ?? [];
  if (field !== undefined) throw new InputError({ code: 'not-for-class', field, class: entry.class }, path);
  const { school, opposed, spells, extraSpells, prepared, domains } = entry;
  if (opposed?.some((other) => other === school))
    throw new InputError({ code: 'school-opposed', school: school ?? '' }, [...path, 'opposed']);
  const advances = advancesOf(entry, entries, path);
  const option = rules && optionField(rules);
  const chosen = option && entry[option];
  return {
    ...entry,
    ...(spells && { spells: [...new Set(spellIds(context, spells, [...path, 'spells']))] }),
    ...(extraSpells && {
      extraSpells: extraSpells.map((extra, index) => ({
        ...extra,
        spell: spellNamed(context, extra.spell, [...path, 'extraSpells', index]).id,
      })),
    }),
    ...(prepared && { prepared: preparedSpells(context, prepared, [...path, 'prepared']) }),
    ...(domains && {
      domains: domains.map((name, index) => optionId(context, 'domain', name, [...path, 'domains', index])),
    }),
    ...(chosen && rules.grant && { [option]: optionId(context, rules.grant.kind, chosen, [...path, option]) }),
    ...(advances && { advances }),
  };
}

function readStored<Stored extends { spell: string; spellLevel?: number }>(
  context: Context,
  stored: Stored,
  path: Path,
): Stored {
  const spell = spellNamed(context, stored.spell, [...path, 'spell']);
  if (!usualMake(spell, stored.spellLevel)) throw new InputError({ code: 'no-spell-level', spell: spell.id }, path);
  return { ...stored, spell: spell.id };
}

function readItem(context: Context, item: Item, path: Path): Item {
  if (item.kind === 'staff')
    return {
      ...item,
      spells: item.spells.map((stored, index) => readStored(context, stored, [...path, 'spells', index])),
    };
  return 'spell' in item ? readStored(context, item, path) : item;
}

/** Without a name, it must give the figures that the name would. */
function readWorn<Worn extends { id?: string }>(
  what: 'armor' | 'shield',
  worn: Worn,
  table: Readonly<Record<string, { name: Name }>>,
  needs: readonly (keyof Worn & string)[],
): Worn {
  if (worn.id === undefined) {
    const field = needs.find((key) => worn[key] === undefined);
    if (field) throw new InputError({ code: 'missing-field', field }, [what]);
    return worn;
  }
  const known = Object.entries(table).map(([id, { name }]) => ({ id, name }));
  const found = findNamed(known, worn.id);
  if (!found) throw unknown(what, worn.id, Object.keys(table), [what]);
  return { ...worn, id: found.id };
}

/** Turns every name on a well-formed sheet into an id, and checks that its parts fit together. */
export function readSheet(context: Context, sheet: Sheet): Sheet {
  const { classes, feats, bonuses, armor, shield, items, favorites } = sheet;
  refuseDuplicates(
    (classes ?? []).map((entry) => entry.class),
    ['classes'],
  );
  refuseDuplicates(
    (items ?? []).map(({ id }) => id),
    ['items'],
  );
  return {
    ...sheet,
    ...(classes && { classes: classes.map((entry, index) => readClass(context, entry, classes, ['classes', index])) }),
    ...(feats && { feats: [...new Set(feats.map((name, index) => featId(context, name, ['feats', index])))] }),
    ...(bonuses && {
      bonuses: bonuses.map((bonus, index) =>
        bonus.spell === undefined
          ? bonus
          : { ...bonus, spell: spellNamed(context, bonus.spell, ['bonuses', index, 'spell']).id },
      ),
    }),
    ...(armor && { armor: readWorn('armor', armor, ARMORS, ['weight', 'spellFailure']) }),
    ...(shield && { shield: readWorn('shield', shield, SHIELDS, ['spellFailure']) }),
    ...(items && { items: items.map((item, index) => readItem(context, item, ['items', index])) }),
    ...(favorites && { favorites: spellIds(context, favorites, ['favorites']) }),
  };
}
