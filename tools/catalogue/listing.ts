import { ROMAN_NUMERALS } from '../../src/catalogue/names.ts';
import { toId } from '../../src/engine/fold.ts';
import type { Corrections } from './corrections.ts';
import type { Dossier } from './join.ts';
import type { Report } from './report.ts';
import { type Dispute, vote, withBorrowedLists } from './vote.ts';
import { type Listing, writeTree } from './write.ts';

const FIGURES = ['castingTime', 'range', 'duration', 'save'] as const;

function printAnswer(answer: unknown): string {
  if (answer === null || typeof answer !== 'object') return String(answer ?? 'none');
  return (Array.isArray(answer) ? answer.join(' ') : writeTree(answer)) || 'none';
}

function printDispute({ question, answers }: Dispute): string {
  return `${question}: ${answers.map(([source, answer]) => `${source} \`${printAnswer(answer)}\``).join(', ')}`;
}

/** Archives of Nethys inverts names as Foundry does, and numbers the two summoning series in digits. */
function nethysName(name: string): string {
  return name.replace(
    /^(Summon (?:Monster|Nature's Ally)) ([IVX]+)$/,
    (_, series: string, rank: string) => `${series} ${ROMAN_NUMERALS.indexOf(rank) + 1}`,
  );
}

function otherNames(name: string | undefined, others: readonly string[]): string[] {
  return others.filter((other, at) => ![name ?? '', ...others.slice(0, at)].map(toId).includes(toId(other)));
}

/** One spell as the catalogue holds it: the vote, then the corrections. */
export function toListing(dossier: Dossier, corrections: Corrections, report: Report): Listing {
  const { id, pfdata, foundry, wiki, frenchNames } = dossier;
  const { facts: voted, disputes } = vote({ pfdata, foundry, wiki });
  const corrected = Object.hasOwn(corrections.facts, id) ? (corrections.facts[id] ?? {}) : {};
  const facts = { source: pfdata?.source, ...voted, ...corrected };
  const french = wiki?.name ?? frenchNames[0];
  const name = { en: dossier.name, ...(french && { fr: french.charAt(0).toUpperCase() + french.slice(1) }) };

  for (const dispute of disputes.filter(({ question }) => !((question.split('.')[0] as string) in corrected))) {
    if (dispute.tied) report.add('tied', `${id}, ${printDispute(dispute)}`);
    else if (facts.source === 'Core Rulebook') report.add('outvoted', `${id}, ${printDispute(dispute)}`);
  }
  const unparsed = FIGURES.filter((field) => facts[field].kind === 'see-description');
  if (unparsed.length > 0) report.add('unparsed', `${id}: ${unparsed.join(', ')}`);

  const respelt = Object.keys(corrections.spellings).filter((spelling) => corrections.spellings[spelling] === name.en);
  const aliases = corrections.aliases[id];
  return {
    ...facts,
    id,
    name,
    levels: withBorrowedLists(facts.levels),
    pages: { en: nethysName(foundry?.name ?? dossier.name), fr: wiki?.page },
    aliases: {
      en: otherNames(name.en, [...respelt, ...(aliases?.en ?? [])]),
      fr: otherNames(name.fr, [...frenchNames, ...(aliases?.fr ?? [])]),
    },
  };
}
