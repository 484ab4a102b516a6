/** What the engine says of the very cast that the sheet will play. */

import {
  type Creature,
  castingFor,
  creatureOf,
  type ResultOf,
  type Spell,
  type State,
  type Step,
  Table,
  watchersOf,
} from '../../engine/index.ts';
import { errorText } from '../game/errors.ts';
import type { Game } from '../game/game.ts';
import { type CastForm, castFieldsOf } from './cast-form.ts';
import type { OddsText } from './OddsView.tsx';

export interface Preview {
  readonly step: Step<'odds'>;
  /** After the wait, if there is one. */
  readonly state: State;
  readonly odds?: ResultOf<'odds'>;
  readonly text?: OddsText;
  /** Why it cannot be cast as it stands. */
  readonly problem?: string;
  /** It draws an attack of opportunity whose damage has not been given. */
  readonly provokes?: boolean;
  /** Who may counter it. */
  readonly watchers?: readonly Creature[];
  /** Repeats that will stop early: after how many, and why. */
  readonly cutShort?: { readonly after: number; readonly why?: string };
}

function cutShortOf(table: Table, draft: CastForm, { w }: Game): Preview['cutShort'] {
  const { times = 1 } = draft;
  const { casts = [] } = table.decide({ do: 'cast', ...castFieldsOf(draft), times }).result;
  const refusal = casts.at(-1)?.refusal;
  const after = casts.length - (refusal ? 1 : 0);
  return after < times ? { after, why: refusal && w.refusal(refusal) } : undefined;
}

export function previewOf(game: Game, spell: Spell, draft: CastForm): Preview {
  const { spells, w } = game;
  const { who, waitRounds, distractions = [] } = draft;
  const step = { do: 'odds', of: castFieldsOf(draft) } as const;
  const table = new Table(game.state, { spells, lang: w.lang });
  try {
    const waited = waitRounds ? table.play({ do: 'wait', rounds: waitRounds }) : undefined;
    const { state } = table;
    const { result: odds } = table.decide(step);
    const refusal = waited?.refusal ?? odds.refusal;
    const preview = { step, state, odds, text: w.odds(step, odds) };
    if (refusal) return { ...preview, problem: w.refusal(refusal) };
    const creature = creatureOf(state, who);
    const casting = castingFor(state, creature, spell, step.of);
    const exposed = creature.situation.threatened && !distractions.some(({ kind }) => kind === 'injury');
    return {
      ...preview,
      provokes: exposed && table.decide({ do: 'begin', ...step.of }).result.provokes,
      watchers: casting ? watchersOf(state, who, casting) : [],
      // A trial speaks for the real thing only if no die can change its course.
      cutShort: draft.times && odds.outcomes?.cast === '1' ? cutShortOf(table, draft, game) : undefined,
    };
  } catch (error) {
    return { step, state: game.state, problem: errorText(error, w.lang, spells) };
  }
}
