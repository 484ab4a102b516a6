import { fold } from '../../../rules/fold.ts';
import type { Sheet } from '../../../rules/schema/sheet.ts';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { creatureOf, type State } from '../../../rules/state/state.ts';
import { spellFrom } from '../../../rules/upkeep/own-spells.ts';
import { type Changes, correctingSteps } from '../correct/standing.ts';
import { type Basis, type Preview, preview } from '../preview.ts';
import { copyAmong } from '../sheets.ts';
import type { Parcel } from './parcel.ts';

/** What the user decides for one character. The defaults replace nothing. */
export interface Welcome {
  readonly joins: 'party' | 'enemy' | 'skip';
  /** When the campaign has a creature of that name. */
  readonly clash: 'copy' | 'replace';
  /** When it has another version of one of the parcel's spells or notes. */
  readonly versions: 'mine' | 'theirs';
}

export function usualWelcome({ creature }: Parcel, side: Sheet['side']): Welcome {
  return { joins: side ?? creature.side ?? 'party', clash: 'copy', versions: 'mine' };
}

export function namesake({ creatures }: State, { id, name = id }: Sheet): Sheet | undefined {
  const key = (text: string): string => fold(text) || text;
  return creatures.find(({ sheet }) => key(sheet.name ?? sheet.id) === key(name))?.sheet;
}

/** Whatever the order of the keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

interface Addition {
  readonly spell: string;
  readonly step: StepInput;
  /** The campaign has another version. */
  readonly differs: boolean;
}

/** The parcel's spells and notes that the campaign does not have as they are. */
export function additionsOf(state: State, { spells, notes }: Parcel): Addition[] {
  const addition = (spell: string, mine: unknown, theirs: unknown, step: StepInput): Addition | [] =>
    canonical(mine) === canonical(theirs) ? [] : { spell, step, differs: mine !== undefined };
  return [
    ...spells.flatMap((definition) => {
      const spell = spellFrom(definition);
      const mine = state.spells.find(({ id }) => id === spell.id);
      return addition(spell.id, mine, spell, { do: 'define', definition });
    }),
    ...notes.flatMap((note) => {
      const mine = state.notes.find(({ spell }) => spell === note.spell);
      return addition(note.spell, mine, note, { do: 'note', ...note });
    }),
  ];
}

/** The part of a standing that means something under the table's rules. */
function standingFor({ rules }: State, { standing }: Parcel, withSlots: boolean): Changes {
  const kept = ([key]: [string, unknown]): boolean => {
    if (/^(copy|spent):/.test(key)) return rules === 'standard' && withSlots;
    return rules === 'slotless' || (key !== 'fatigue' && key !== 'sleepDebt');
  };
  return Object.fromEntries(Object.entries(standing).filter(kept));
}

export interface Arrival extends Preview {
  readonly id: string;
  readonly steps: readonly StepInput[];
  /** Why it comes without its prepared spells. */
  readonly unprepared?: string;
}

/** The steps that bring one character in, and the table that they lead to. */
export function arrive(basis: Basis, parcel: Parcel, { joins, clash, versions }: Welcome): Arrival {
  const { state } = basis;
  const replaced = clash === 'replace' ? namesake(state, parcel.creature) : undefined;
  const sided: Sheet = { ...parcel.creature, side: joins === 'enemy' ? 'enemy' : undefined };
  const others = state.creatures.map(({ sheet }) => sheet);
  const sheet = replaced ? { favorites: replaced.favorites, ...sided, id: replaced.id } : copyAmong(sided, others);
  const additions = additionsOf(state, parcel).filter(({ differs }) => !differs || versions === 'theirs');
  const bring = (creature: Sheet, withSlots: boolean): Arrival => {
    const first: StepInput[] = [...additions.map(({ step }) => step), { do: replaced ? 'edit' : 'add', creature }];
    const seated = preview(basis, first);
    if (seated.problem) return { ...seated, id: sheet.id, steps: first };
    const lists = state.rules === 'standard' && withSlots ? Object.entries(parcel.yesterday) : [];
    const then = [
      ...correctingSteps(creatureOf(seated.state, sheet.id), standingFor(state, parcel, withSlots)),
      ...lists.map(([as, yesterday]): StepInput => ({ do: 'correct', who: sheet.id, as, yesterday })),
    ];
    return { ...preview({ ...basis, state: seated.state }, then), id: sheet.id, steps: [...first, ...then] };
  };
  const whole = bring(sheet, true);
  if (!whole.refusal) return whole;
  const bare = bring({ ...sheet, classes: sheet.classes?.map(({ prepared: _, ...entry }) => entry) }, false);
  return bare.problem ? whole : { ...bare, unprepared: whole.problem };
}
