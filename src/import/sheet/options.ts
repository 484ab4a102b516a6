import { type Ability, optionField } from '../../engine/index.ts';
import { findClass, findSchool, schoolOfSubschool } from '../names/classes.ts';
import { bareOptions, optionsNamedBy } from '../names/features.ts';
import { findOption } from '../names/options.ts';
import type { ParsedClass, ParsedOption } from '../parsed.ts';
import { withNotes } from '../phrases.ts';
import type { CasterEntry } from './classes.ts';
import type { ImportContext } from './context.ts';

/** An inquisitor has a domain, although it gives her no spells. */
function mostDomains({ entry, rules }: CasterEntry): number {
  return rules.domains ?? (entry.class === 'inquisitor' ? 1 : 0);
}

function takes(caster: CasterEntry, kind: ParsedOption['kind']): boolean {
  const { rules } = caster;
  if (kind === 'domain') return mostDomains(caster) > 0;
  if (kind === 'school' || kind === 'opposed') return rules.school === true;
  return rules.grant?.kind.endsWith(kind) ?? false;
}

/** The two wildblooded bloodlines that cast with another ability. */
const MUTATED: readonly (readonly [RegExp, Ability])[] = [
  [/\bsage\b/i, 'int'],
  [/\bempyr[eé]/i, 'wis'],
];

function giveSchool({ entry }: CasterEntry, { kind, text }: ParsedOption): boolean {
  const school = findSchool(text) ?? (kind === 'school' ? schoolOfSubschool(text) : undefined);
  if (!school) return false;
  if (kind === 'school') entry.school ??= school;
  else if (school !== 'universalist') entry.opposed = [...new Set([...(entry.opposed ?? []), school])];
  return kind !== 'school' || entry.school === school;
}

function giveDomain(caster: CasterEntry, text: string, { spells }: ImportContext): boolean {
  const held = caster.entry.domains ?? [];
  const id = findOption(text, 'domain', spells, held);
  if (!id) return false;
  const parentOf = (domain: string): string | undefined =>
    spells.options?.('domain').find((option) => option.id === domain)?.parent;
  if (held.some((domain) => domain === id || parentOf(domain) === id)) return true;
  const replaced = held.indexOf(parentOf(id) ?? '');
  const domains = replaced < 0 ? [...held, id] : held.map((domain, at) => (at === replaced ? id : domain));
  if (domains.length > mostDomains(caster)) return false;
  caster.entry.domains = domains;
  return true;
}

/** Whether the option was understood, and found its place. */
function give(caster: CasterEntry, option: ParsedOption, context: ImportContext): boolean {
  const { entry, rules } = caster;
  const { kind, text } = option;
  if (kind === 'school' || kind === 'opposed') return giveSchool(caster, option);
  if (kind === 'domain') return giveDomain(caster, text, context);
  const id = rules.grant && findOption(text, rules.grant.kind, context.spells);
  if (id && entry.class === 'sorcerer') entry.ability ??= MUTATED.find(([name]) => name.test(text))?.[1];
  entry[kind] ??= id;
  return id !== undefined && entry[kind] === id;
}

/** Those that say whose they are come first; a subdomain comes after its domain, and a mere guess last. */
function rankOf(option: ParsedOption): number {
  return (option.tentative ? 4 : 0) + (option.subdomain ? 2 : 0) + (findClass(option.class ?? '') ? 0 : 1);
}

/** A druid's domain and a wizard's school are a matter of choice; the others come with the class. */
function lacksOption({ entry, rules }: CasterEntry): boolean {
  const field = optionField(rules);
  return field ? !entry[field] : entry.class === 'cleric' && !entry.domains;
}

/** "ensorceleur (lignage féerique)", "oracle (life)". The bare word after a druid or a witch is an archetype. */
function optionsAfter({ text }: ParsedClass): [ParsedOption, string][] {
  const owners = ['sorcerer', 'bloodrager', 'oracle'].filter((id) => id === findClass(text));
  return withNotes(text).notes.flatMap((note) =>
    [...optionsNamedBy(note), ...bareOptions(note, owners, false)].map((option): [ParsedOption, string] => [
      { ...option, tentative: true },
      note,
    ]),
  );
}

/** Domains, schools, bloodlines and the like, and what follows from them. Returns the words after a class that were one. */
export function giveOptions(casters: readonly CasterEntry[], context: ImportContext): Set<string | undefined> {
  const { parsed, report } = context;
  const unknown = new Set<ParsedOption['kind']>();
  const notes = new Map(parsed.classes.flatMap(optionsAfter));
  const understood = new Set<string | undefined>();
  for (const option of [...parsed.options, ...notes.keys()].toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const owner = findClass(option.class ?? '');
    const candidates = casters.filter(
      (caster) => takes(caster, option.kind) && (owner ?? caster.entry.class) === caster.entry.class,
    );
    if (candidates.some((caster) => give(caster, option, context))) understood.add(notes.get(option));
    else if (!option.tentative) {
      report('option', option.text);
      unknown.add(option.kind);
    }
  }
  // A monster has none, but a character's file has it somewhere among its features.
  for (const caster of parsed.fromFile && parsed.features.length > 0 ? casters.filter(lacksOption) : []) {
    if (![...unknown].some((kind) => takes(caster, kind))) report('no-option', caster.rules.name[parsed.lang]);
  }
  const evil = parsed.alignment?.endsWith('E') ?? false;
  for (const { entry, rules, list } of casters) {
    entry.opposed = entry.opposed?.filter((school) => school !== entry.school);
    if ((rules.bondedObject || entry.bloodline === 'arcane') && parsed.bondedObject) entry.bondedObject = true;
    if (rules.converts === 'energy' && (evil || parsed.channelsNegative)) entry.converts = 'inflict';
    if (rules.knowsFree === 'energy' && list?.spells.some(({ text }) => /^(?:inflict|blessure)/i.test(text))) {
      const cures = list.spells.some(({ text }) => /^(?:cure|soins)/i.test(text));
      if (!cures) entry.converts = 'inflict';
    }
  }
  return understood;
}
