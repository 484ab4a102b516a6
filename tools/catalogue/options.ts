/** Domains and other class options: their names, and the spells that each one teaches. */
import { fold, toId } from '../../src/engine/fold.ts';
import type { ClassOption, OptionKind } from '../../src/engine/spell/source.ts';
import type { Archive } from './archive.ts';
import type { Corrections, OptionNames } from './corrections.ts';
import { englishName } from './join.ts';
import type { Report } from './report.ts';
import type { FoundrySpell } from './sources/foundry.ts';
import type { OptionList } from './sources/pfdata-options.ts';
import { disciplinePages, spiritPages } from './sources/wiki-options.ts';
import type { Listing } from './write.ts';

export interface TaughtOption extends ClassOption {
  readonly kind: OptionKind;
  /** Spell ids, from spell level 1 upwards. */
  readonly spells: OptionList['spells'];
}

export function wikiOptions(rules: Archive, names: OptionNames, spells: readonly Listing[]): OptionList[] {
  const byFrench = new Map([
    ...spells.map((spell) => [fold(spell.name.fr ?? ''), spell] as const),
    ...spells.map((spell) => [fold(spell.pages.fr ?? ''), spell] as const),
  ]);
  const readers = [
    ['spirit', spiritPages],
    ['discipline', disciplinePages],
  ] as const;
  return readers.flatMap(([kind, pagesOf]) =>
    Object.entries(names[kind]).map(([name, french]) => ({
      kind,
      name,
      spells: pagesOf(rules, french).map((page) => [byFrench.get(fold(page))?.name.en ?? page]),
    })),
  );
}

/** A subdomain of two domains has two lists, so its id and its name say which: `azata-chaos`, Azata (Chaos). */
export function nameOptions(
  lists: readonly OptionList[],
  names: OptionNames,
  corrections: Corrections,
): TaughtOption[] {
  return lists.map(({ kind, name, parent, spells }) => {
    const french = (english: string): string => {
      const translation = names[kind][english];
      if (!translation) throw new Error(`option-names.yaml: the ${kind} ${english} has no French name`);
      return translation;
    };
    const shared = parent && lists.filter((other) => other.kind === kind && other.name === name).length > 1;
    const en = shared ? `${name} (${parent})` : name;
    const corrected = corrections.optionSpells[`${kind} ${toId(en)}`];
    return {
      kind,
      id: toId(en),
      name: { en, fr: shared ? `${french(name)} (${french(parent)})` : french(name) },
      ...(parent && { parent: toId(parent) }),
      spells: spells.map(
        (level, at) => corrected?.[at + 1] ?? level.map((spell) => toId(englishName(spell, corrections))),
      ),
    };
  });
}

/** Reports the lists that name an unknown spell, and those to which Foundry gives a spell that they lack. */
export function checkOptions(
  options: readonly TaughtOption[],
  spells: readonly Listing[],
  foundry: readonly FoundrySpell[],
  corrections: Corrections,
  report: Report,
): void {
  const known = new Set(spells.map((spell) => spell.id));
  for (const { kind, id, spells: taught } of options) {
    for (const spell of taught.flat().filter((other) => !known.has(other)))
      report.add('options', `${kind} ${id}: no spell is called ${spell}`);
  }
  for (const { name, system } of foundry) {
    const spell = toId(englishName(name, corrections));
    for (const [key, kind] of [
      ['domain', 'domain'],
      ['subDomain', 'domain'],
      ['bloodline', 'bloodline'],
    ] as const) {
      for (const [option, level] of Object.entries(system.learnedAt?.[key] ?? {})) {
        const lists = options.filter((other) => other.kind === kind && other.name.en.replace(/ \(.*/, '') === option);
        if (!known.has(spell) || lists.some((list) => list.spells[level - 1]?.includes(spell))) continue;
        report.add(
          'options',
          `${kind} ${toId(option)}, level ${level}: kept ${lists[0]?.spells[level - 1]}, where foundry has ${spell}`,
        );
      }
    }
  }
}

/** The spell, with the lowest level at which each option teaches it. */
export function withOptions(spell: Listing, options: readonly TaughtOption[]): Listing {
  const taught: Partial<Record<OptionKind, Record<string, number>>> = {};
  for (const { kind, id, spells } of options) {
    const level = spells.findIndex((ids) => ids.includes(spell.id)) + 1;
    if (level > 0) taught[kind] = { ...taught[kind], [id]: level };
  }
  const { domain, ...grants } = taught;
  return { ...spell, domains: domain, grants };
}
