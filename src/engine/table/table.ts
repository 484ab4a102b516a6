import { entropy, seeded } from '../dice/random.ts';
import type { Progress } from '../odds/result.ts';
import type { FieldsOf, Step, StepInput, StepKind } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import { EMPTY_STATE, type State } from '../state/state.ts';
import type { Language } from '../vocabulary.ts';
import { InputError, within } from './input-error.ts';
import { type Played, playStep, type ResultOf } from './play-step.ts';
import { readFields, readStep } from './read-step.ts';
import { type Setup, setupSchema, setupSteps } from './setup.ts';
import { validated } from './validation.ts';

export interface TableOptions {
  readonly spells: SpellSource;
  readonly seed?: number;
  readonly lang?: Language;
  /** How many steps have changed the state or rolled: with the seed, it decides the dice. */
  readonly place?: number;
}

/** A game in progress. A step goes in and a result comes out; bad input throws an `InputError` and changes nothing. */
export class Table {
  state: State;
  readonly spells: SpellSource;
  readonly lang: Language | undefined;
  /** Called now and then while `odds` or `plan` works. */
  onProgress: Progress | undefined;
  private readonly seed: number | undefined;
  private place: number;

  constructor(state: State, { spells, seed, lang, place = 0 }: TableOptions) {
    this.state = state;
    this.spells = spells;
    this.lang = lang;
    this.seed = seed;
    this.place = place;
  }

  /** Decides a step without keeping it. */
  decide<Kind extends StepKind>(step: StepInput<Kind> & { do: Kind }): Played<Kind> {
    return this.decideRead(readStep(this, step)) as Played<Kind>;
  }

  /** Makes a step just decided part of the game. */
  keep<Kept extends Played>(played: Kept): Kept {
    // A fizzle changes nothing, but its dice must not come up again.
    if (played.events.length > 0 || (played.faces.length > 0 && played.result.outcome !== 'needs-die')) {
      this.state = played.state;
      this.place++;
    }
    return played;
  }

  play<Kind extends StepKind>(step: StepInput<Kind> & { do: Kind }): ResultOf<Kind> {
    return this.keep(this.decideRead(readStep(this, step))).result as ResultOf<Kind>;
  }

  cast(fields: FieldsOf<'cast'>): ResultOf<'cast'> {
    return this.keep(this.decideRead(readFields(this, 'cast', fields))).result;
  }

  status(who: string): ResultOf<'status'> {
    return this.play({ do: 'status', who });
  }

  private decideRead(step: Step): Played {
    const random = this.seed === undefined ? entropy : seeded(this.seed, this.place);
    return playStep(this.state, step, this.spells, random, this.onProgress);
  }
}

/** A table, and the steps that set it up. */
export function setUpTable(setup: Setup, spells: SpellSource): { table: Table; played: Played[] } {
  const read = validated(setupSchema, setup);
  const table = new Table(EMPTY_STATE, { spells, seed: read.seed, lang: read.lang });
  const played = setupSteps(read).map(({ step, path }) => {
    const decided = within(path, () => table.decide(step as StepInput), 1);
    const { refusal } = decided.result;
    if (refusal) throw new InputError({ code: 'cannot-be-prepared', refusal }, path);
    return table.keep(decided);
  });
  return { table, played };
}
