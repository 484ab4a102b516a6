import { isDeepStrictEqual } from 'node:util';
import { CLASS_BY_CODE } from '../../src/catalogue/row.ts';
import type { Components, Duration, SavingThrow, SpellFacts } from '../../src/engine/spell/spell.ts';
import { SEE_DESCRIPTION } from './parse/words.ts';
import type { Reading, SourceName } from './reading.ts';

export type Readings = Readonly<Partial<Record<SourceName, Reading>>>;
export type VotedFacts = Omit<SpellFacts, 'id' | 'name' | 'links' | 'domains' | 'grants' | 'source'>;

/** A question on which the sources differ. */
export interface Dispute {
  readonly question: string;
  readonly tied: boolean;
  readonly answers: readonly (readonly [SourceName, unknown])[];
}

/** Ties go to the earlier one: pfdata keeps the books' own wording, and the wiki is a translation. */
const PRECEDENCE: readonly SourceName[] = ['pfdata', 'foundry', 'wiki'];

/** The lists that a class borrows, each with the highest level that it takes from it. */
const BORROWED: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  arcanist: { wizard: 9 },
  hunter: { druid: 6, ranger: 4 },
  investigator: { alchemist: 6 },
  oracle: { cleric: 9 },
  skald: { bard: 6 },
  warpriest: { cleric: 6 },
};

/** A spell on both of the hunter's lists has the lower of its two levels. */
export function withBorrowedLists(levels: SpellFacts['levels']): SpellFacts['levels'] {
  const borrowed = Object.entries(BORROWED).flatMap(([id, lists]) => {
    const offered = Object.entries(lists).flatMap(([list, most]) =>
      (levels[list] ?? Infinity) <= most ? (levels[list] as number) : [],
    );
    return offered.length > 0 ? [[id, Math.min(...offered)]] : [];
  });
  return { ...levels, ...Object.fromEntries(borrowed) };
}

/**
 * An answer of `undefined` is an abstention, and `null` says that there is none. With `fullest`, a tie goes to the
 * source that says the most: they leave out a class or a "(D)" far more often than they invent one.
 */
type Ask = <T>(
  question: string,
  answer: (reading: Reading, source: SourceName) => T | undefined,
  fullest?: boolean,
) => T | undefined;

function fullness(answer: unknown): number {
  return Array.isArray(answer) ? answer.length : Number(answer !== null && answer !== false);
}

function poll(readings: Readings, disputes: Dispute[]): Ask {
  return (question, answer, fullest) => {
    const answers = PRECEDENCE.flatMap((source) => {
      const reading = readings[source];
      const value = reading && answer(reading, source);
      return value === undefined ? [] : [[source, value] as const];
    });
    if (fullest) answers.sort(([, a], [, b]) => fullness(b) - fullness(a));
    const support = answers.map(([, value]) => answers.filter(([, other]) => isDeepStrictEqual(value, other)).length);
    const most = Math.max(0, ...support);
    if (most < answers.length) disputes.push({ question, tied: most * 2 <= answers.length, answers });
    return answers[support.indexOf(most)]?.[1];
  };
}

function voteLevels(ask: Ask): SpellFacts['levels'] {
  const levels = Object.values(CLASS_BY_CODE).flatMap((id) => {
    const level = ask(
      `levels.${id}`,
      (reading, source) => {
        if (!reading.levels) return undefined;
        const given = withBorrowedLists(reading.levels)[id];
        const uncovered = source !== 'pfdata' && id === 'red-mantis-assassin';
        return given ?? (uncovered || (source === 'wiki' && id === 'adept') ? undefined : null);
      },
      true,
    );
    return typeof level === 'number' ? [[id, level]] : [];
  });
  return Object.fromEntries(levels);
}

function voteComponents(ask: Ask): Components {
  const spoken = ask('components.spoken', ({ components: read }) => {
    return (
      read && { verbal: read.verbal, somatic: read.somatic, ...(read.verbalOrSomatic && { verbalOrSomatic: true }) }
    );
  });
  // As one question, or M/DF could lose its M.
  const held = ask('components.held', ({ components: read }) => {
    return (
      read && {
        ...(read.material && { material: true }),
        ...(read.focus && { focus: true }),
        ...(read.divineFocus && { divineFocus: read.divineFocus }),
      }
    );
  });
  const prices = (['material', 'focus'] as const).flatMap((kind) => {
    const price =
      held?.[kind] &&
      ask(`components.${kind}Gp`, ({ components: read }) => (read?.[kind] ? (read[`${kind}Gp`] ?? null) : undefined));
    return price ? [[`${kind}Gp`, price]] : [];
  });
  return { verbal: false, somatic: false, ...spoken, ...held, ...Object.fromEntries(prices) };
}

function voteDuration(ask: Ask): Duration {
  const figure = ask('duration', ({ duration }) => {
    if (!duration) return undefined;
    const { dismissible: _, ...rest } = duration;
    return rest;
  });
  // Foundry has lost the "(D)" of many spells.
  const dismissible = ask(
    'duration.dismissible',
    ({ duration }, source) => duration?.dismissible ?? (duration && source !== 'foundry' ? false : undefined),
    true,
  );
  return { ...(figure ?? SEE_DESCRIPTION), ...(dismissible && { dismissible }) };
}

function voteSave(ask: Ask): SavingThrow {
  const result = ask('save', ({ save }) => save && { kind: save.kind, ...(save.save && { save: save.save }) });
  if (!result || result.kind === 'none') return result ?? SEE_DESCRIPTION;
  const flags = (['harmless', 'object'] as const).filter((flag) =>
    ask(`save.${flag}`, ({ save }) => (save && save.kind !== 'none' ? save[flag] === true : undefined)),
  );
  return { ...result, ...Object.fromEntries(flags.map((flag) => [flag, true])) };
}

function voteResistance(ask: Ask, readings: Readings, save: SavingThrow): SpellFacts['resistance'] {
  // Foundry has only yes and no.
  const nuanced = readings.pfdata?.resistance === 'see-description';
  const answer = ask('resistance', ({ resistance }, source) => {
    if (source === 'foundry' && nuanced) return undefined;
    return resistance === 'harmless' ? 'yes' : resistance;
  });
  if (answer !== 'yes') return answer ?? 'see-description';
  const harmless = ask(
    'resistance.harmless',
    ({ resistance }, source) =>
      source !== 'foundry' && (resistance === 'yes' || resistance === 'harmless')
        ? resistance === 'harmless'
        : undefined,
    save.kind === 'none' || save.harmless,
  );
  return harmless ? 'harmless' : 'yes';
}

/** Field by field, the answer that most sources give. */
export function vote(readings: Readings): { facts: VotedFacts; disputes: Dispute[] } {
  const disputes: Dispute[] = [];
  const ask = poll(readings, disputes);
  const save = voteSave(ask);
  const facts: VotedFacts = {
    school: ask('school', (reading) => reading.school) ?? 'universal',
    subschools: ask('subschools', (reading) => reading.subschools, true),
    descriptors: ask('descriptors', (reading) => reading.descriptors, true) ?? [],
    levels: voteLevels(ask),
    components: voteComponents(ask),
    castingTime: ask('castingTime', (reading) => reading.castingTime) ?? SEE_DESCRIPTION,
    range: ask('range', (reading) => reading.range) ?? SEE_DESCRIPTION,
    aim: ask('aim', (reading) => reading.aim) ?? SEE_DESCRIPTION,
    duration: voteDuration(ask),
    save,
    resistance: voteResistance(ask, readings, save),
  };
  return { facts, disputes: disputes.filter(({ question }) => !(question.replace('levels.', '') in BORROWED)) };
}
