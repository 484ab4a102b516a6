import { findClass, findSchool } from '../names/classes.ts';
import { findOption } from '../names/options.ts';
import type { ParsedOption } from '../parsed.ts';
import type { CasterEntry } from './classes.ts';
import type { Context } from './context.ts';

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

/** Whether the option was understood, and found its place. */
function give(caster: CasterEntry, { kind, text }: ParsedOption, { spells }: Context): boolean {
  const { entry, rules } = caster;
  if (kind === 'school' || kind === 'opposed') {
    const school = findSchool(text);
    if (kind === 'school') entry.school ??= school;
    else if (school && school !== 'universalist') entry.opposed = [...new Set([...(entry.opposed ?? []), school])];
    return school !== undefined;
  }
  if (kind !== 'domain') {
    entry[kind] ??= rules.grant && findOption(text, rules.grant.kind, spells);
    return entry[kind] !== undefined;
  }
  const id = findOption(text, 'domain', spells);
  const domains = [...new Set([...(entry.domains ?? []), ...(id ? [id] : [])])];
  if (!id || domains.length > mostDomains(caster)) return false;
  entry.domains = domains;
  return true;
}

/** Domains, schools, bloodlines and the like, and what follows from them. */
export function giveOptions(casters: readonly CasterEntry[], context: Context): void {
  const { parsed, report } = context;
  for (const option of parsed.options) {
    const owner = findClass(option.class ?? '');
    const candidates = casters.filter(
      (caster) => takes(caster, option.kind) && (owner ?? caster.entry.class) === caster.entry.class,
    );
    if (!candidates.some((caster) => give(caster, option, context)) && !option.tentative) report('option', option.text);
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
}
