import {
  type CharacterExport,
  type Creature,
  fold,
  ruleSetOf,
  type Sheet,
  type State,
  type StepInput,
  spellFrom,
} from '../../../engine/index.ts';
import { isEqual } from '../../drafts/merge.ts';
import { type Basis, type Preview, preview } from '../preview.ts';
import { copyAmong } from '../sheets.ts';
import { extrasOf, NO_EXTRAS, replacingSteps } from './replacing.ts';

/** What the user decides for one character. */
export interface Choices {
  readonly joins: 'party' | 'enemy' | 'skip';
  /** When the campaign has a creature of that name. */
  readonly clash: 'copy' | 'replace';
  /** When it is replaced: the spells, items, feats and bonuses that only it has. */
  readonly extras: 'keep' | 'drop';
  /** When the campaign has another version of one of the character's own spells or notes. */
  readonly versions: 'mine' | 'theirs';
  /** When it has other rules or rulings. */
  readonly rules: 'mine' | 'theirs';
}

export function namesake({ creatures }: State, { id, name = id }: Sheet): Creature | undefined {
  const key = (text: string): string => fold(text) || text;
  return creatures.find(({ sheet }) => key(sheet.name ?? sheet.id) === key(name));
}

/** What the user has left unsaid takes nothing from the campaign. */
export function choicesFor(state: State, { creature }: CharacterExport, made: Partial<Choices>): Choices {
  const replaced = made.clash === 'replace' ? namesake(state, creature) : undefined;
  return {
    joins: (replaced?.sheet ?? creature).side ?? 'party',
    clash: 'copy',
    extras: 'keep',
    versions: 'mine',
    rules: state.creatures.length === 0 ? 'theirs' : 'mine',
    ...made,
  };
}

/** The rulings under which the character is played that are not the campaign's. Only the slotless rules have any. */
export function otherRulings(state: State, { rules, rulings = {} }: CharacterExport): string[] {
  const differs = ([key, value]: [string, unknown]): boolean =>
    !isEqual(value, state.rulings[key as keyof typeof rulings]);
  const ruled = rules && ruleSetOf({ rules }).usesRulings ? Object.entries(rulings) : [];
  return ruled.filter(differs).map(([key]) => key);
}

export function hasOtherRules(state: State, character: CharacterExport): boolean {
  return (character.rules ?? state.rules) !== state.rules || otherRulings(state, character).length > 0;
}

interface Addition {
  readonly spell: string;
  readonly step: StepInput;
  /** The campaign has another version. */
  readonly differs: boolean;
}

/** The character's own spells and notes that the campaign does not have as they are. */
export function additionsOf(state: State, { spells, notes }: CharacterExport): Addition[] {
  const addition = (spell: string, mine: unknown, theirs: unknown, step: StepInput): Addition | [] =>
    isEqual(mine, theirs) ? [] : { spell, step, differs: mine !== undefined };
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

export interface ImportPlan extends Preview {
  readonly id: string;
  readonly steps: readonly StepInput[];
  /** Why a stat block comes without its prepared spells. */
  readonly unprepared?: string;
}

/** The steps that bring one character in, and the table that they lead to. */
export function planImport(basis: Basis, character: CharacterExport, choices: Choices): ImportPlan {
  const { state } = basis;
  const { creature, rules, rulings } = character;
  const replaced = choices.clash === 'replace' ? namesake(state, creature) : undefined;
  const others = state.creatures.map(({ sheet }) => sheet);
  const adopts = choices.rules === 'theirs' && hasOtherRules(state, character);
  const additions = additionsOf(state, character).filter(({ differs }) => !differs || choices.versions === 'theirs');
  const plan = (given: Sheet): ImportPlan => {
    const sided: Sheet = { ...given, side: choices.joins === 'enemy' ? 'enemy' : undefined };
    const sheet = replaced ? { ...sided, id: replaced.id } : copyAmong(sided, others);
    const extras = replaced && choices.extras === 'keep' ? extrasOf(replaced.sheet, sheet) : NO_EXTRAS;
    const steps: StepInput[] = [
      ...(adopts
        ? [{ do: 'rules', rules, ...(rules && ruleSetOf({ rules }).usesRulings && { rulings }) } as const]
        : []),
      ...additions.map(({ step }) => step),
      ...(replaced
        ? replacingSteps(replaced, sheet, character.state, extras)
        : [{ do: 'add', creature: sheet, state: character.state } as const]),
    ];
    return { ...preview(basis, steps), id: sheet.id, steps };
  };
  const whole = plan(creature);
  if (!whole.refusal) return whole;
  const bare = plan({ ...creature, classes: creature.classes?.map(({ prepared: _, ...entry }) => entry) });
  return bare.problem ? whole : { ...bare, unprepared: whole.problem };
}
