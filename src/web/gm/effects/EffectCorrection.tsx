import type { ReactNode } from 'react';
import { type Bearer, copiesOf, type Effect, type State, type StepInput } from '../../../engine/index.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { bindingsOf, changesTo } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { roundsIn, SpanField, spanOf, type TimeSpan } from '../SpanField.tsx';
import { fieldsFor, keyOf, stillThere } from './bearers.tsx';

interface CorrectionProps {
  readonly effect: Effect;
  readonly on: Bearer;
  readonly onDone: () => void;
}

interface Fields {
  readonly targets: readonly string[];
  /** One piece of text, so that this tab's amount is never merged with another's unit. */
  readonly left?: string;
  readonly counter?: number;
}

const written = ({ amount, unit }: TimeSpan): string => `${amount} ${unit}`;

function read(left: string): TimeSpan {
  const [amount, unit] = left.split(' ');
  return { amount: Number(amount), unit: unit as TimeSpan['unit'] };
}

function fieldsOf(state: State, on: Bearer, id: number): Fields {
  const copies = copiesOf(state, id);
  const { endsAt = null, counter } = copies.find((copy) => keyOf(copy.on) === keyOf(on))?.effect ?? {};
  return {
    targets: copies.flatMap((copy) => ('who' in copy.on ? copy.on.who : [])),
    left: endsAt === null ? undefined : written(spanOf(endsAt - state.clock)),
    counter,
  };
}

/** The table's last word on who bears an effect, and on what is left of it. Only what was changed is sent. */
export function EffectCorrection({ effect: { id, source, ongoing }, on, onDone }: CorrectionProps): ReactNode {
  const { effects: t, gm: words } = useWords();
  const { state, w } = useGame();
  // After an undo, another casting may take the same id.
  const form = useForm(`effect/${id}/${source}/${keyOf(on)}`, fieldsOf(state, on, id));
  const { targets, left, counter } = form.value;
  const bind = bindingsOf(form);
  const setLeft = bind('left').onChange;
  const labels: Record<string, string> = { targets: t.targets, left: t.timeLeft, counter: t.counter };
  const stepsOn = (latest: State): StepInput[] => {
    const saved = fieldsOf(latest, on, id);
    const changes = changesTo(saved, form.onto(saved));
    const adjust = { do: 'adjust', source, effect: id } as const;
    const newTargets = changes.targets && stillThere(latest, changes.targets);
    const rounds = changes.left === undefined ? undefined : roundsIn(read(changes.left));
    return [
      // Each bearer has its own counter, while they share the casting's time.
      ...(changes.counter === undefined ? [] : [{ ...adjust, ...fieldsFor(on), counter: changes.counter }]),
      ...(newTargets || rounds !== undefined ? [{ ...adjust, newTargets, rounds }] : []),
    ];
  };
  const finish = (): void => {
    form.discard();
    onDone();
  };
  return (
    <Disclosure title={t.correct} defaultOpen={form.dirty}>
      <DraftNotice form={form} name={([key = '']) => labels[key]} />
      {!ongoing && <CreaturesPicker label={t.targets} {...bind('targets')} />}
      {left === undefined ? (
        <Button onClick={() => setLeft('1 minutes')}>{t.setTime}</Button>
      ) : (
        <SpanField
          label={t.timeLeft}
          hint={targets.length > 1 && t.forAll}
          value={read(left)}
          onChange={(span) => setLeft(written(span))}
        />
      )}
      {counter !== undefined && (
        <Stepper
          label={t.counter}
          hint={w.name.counter(source)}
          min={1}
          max={100_000}
          {...bind('counter')}
          value={counter}
        />
      )}
      <PlayButton variant="primary" step={form.dirty && stepsOn} onPlayed={finish}>
        {words.apply}
      </PlayButton>
    </Disclosure>
  );
}
