import { entropy, type Random, seeded } from '../dice/random.ts';
import { frozen } from '../frozen.ts';
import type { Progress } from '../odds/result.ts';
import type { FieldsOf, Step, StepInput, StepKind } from '../schema/steps.ts';
import type { SpellSource } from '../spell/source.ts';
import { EMPTY_STATE, type State } from '../state/state.ts';
import type { Language } from '../vocabulary.ts';
import { InputError, within } from './input-error.ts';
import type { Context } from './names.ts';
import { type Played, playStep, type ResultOf } from './play-step.ts';
import { readFields, readStep } from './read-step.ts';
import { type Setup, setupSchema, setupSteps } from './setup.ts';
import { quote, validated } from './validation.ts';

export interface TableOptions {
  readonly spells: SpellSource;
  readonly seed?: number;
  /** The host's own dice, in place of the seed's. */
  readonly roll?: Random;
  readonly lang?: Language;
  /** How many steps have changed the state or rolled: with the seed, it decides the dice. */
  readonly place?: number;
}

function checked(roll: Random): Random {
  return (sides) => {
    const face = roll(sides);
    if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
    throw new InputError({ code: 'bad-roll', sides, value: quote(face) }, []);
  };
}

/**
 * A game in progress. A step goes in and a result comes out; bad input throws an `InputError` and changes nothing.
 * All that it hands out is frozen, since results and states share their parts.
 */
export class Table {
  readonly spells: SpellSource;
  readonly lang: Language | undefined;
  /** Called now and then while `odds` or `plan` works. */
  onProgress: Progress | undefined;
  readonly #seed: number | undefined;
  readonly #roll: Random | undefined;
  #state: State;
  #place: number;
  /** The place at which each step that may yet be kept was decided. */
  #decidedAt: WeakMap<Played, number> | undefined;

  constructor(state: State, { spells, seed, roll, lang, place = 0 }: TableOptions) {
    this.spells = spells;
    this.lang = lang;
    this.#seed = seed;
    this.#roll = roll === undefined ? undefined : checked(validated(setupSchema.entries.roll, roll, 'roll') as Random);
    this.#state = frozen(state);
    this.#place = place;
  }

  get state(): State {
    return frozen(this.#state);
  }

  /** Decides a step without keeping it. */
  decide<Kind extends StepKind>(step: StepInput<Kind> & { do: Kind }): Played<Kind> {
    const place = this.#place;
    const played = frozen(this.#decide(readStep(this.#context(), step)));
    this.#decidedAt ??= new WeakMap();
    this.#decidedAt.set(played, place);
    return played as Played<Kind>;
  }

  /** Makes a step part of the game, if this table decided it and has not changed since. */
  keep<Kept extends Played>(played: Kept): Kept {
    this.#keep(played, this.#decidedAt?.get(played));
    this.#decidedAt?.delete(played);
    return played;
  }

  play<Kind extends StepKind>(step: StepInput<Kind> & { do: Kind }): ResultOf<Kind> {
    return this.#play(readStep(this.#context(), step)) as ResultOf<Kind>;
  }

  cast(fields: FieldsOf<'cast'>): ResultOf<'cast'> {
    return this.#play(readFields(this.#context(), 'cast', fields));
  }

  status(who: string): ResultOf<'status'> {
    return this.play({ do: 'status', who });
  }

  #context(): Context {
    return { state: this.#state, spells: this.spells, lang: this.lang };
  }

  #decide(step: Step): Played {
    const random = this.#roll ?? (this.#seed === undefined ? entropy : seeded(this.#seed, this.#place));
    return playStep(this.#state, step, this.spells, random, this.onProgress);
  }

  #keep(played: Played, decidedAt: number | undefined): void {
    if (decidedAt !== this.#place) throw new InputError({ code: 'stale-decision' }, []);
    // A fizzle changes nothing, but its dice must not come up again.
    if (played.events.length > 0 || (played.faces.length > 0 && played.result.outcome !== 'needs-die')) {
      this.#state = played.state;
      this.#place++;
    }
  }

  #play(step: Step): Played['result'] {
    const place = this.#place;
    const played = this.#decide(step);
    this.#keep(played, place);
    return frozen(played.result);
  }
}

/** A table, and the steps that set it up. */
export function setUpTable(setup: Setup, spells: SpellSource): { table: Table; played: Played[] } {
  const read = validated(setupSchema, setup);
  const table = new Table(EMPTY_STATE, { spells, seed: read.seed, roll: setup.roll, lang: read.lang });
  const played = setupSteps(read).map(({ step, path }) => {
    const decided = within(path, () => table.decide(step as StepInput), 1);
    const { refusal } = decided.result;
    if (refusal) throw new InputError({ code: 'cannot-be-prepared', refusal }, path);
    return table.keep(decided);
  });
  return { table, played };
}
