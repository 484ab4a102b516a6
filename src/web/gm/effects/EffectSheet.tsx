import type { ReactNode } from 'react';
import { type Bearer, copiesOf, type RunningEffect, runningOn } from '../../../engine/index.ts';
import { useDraft } from '../../drafts/draft.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Select } from '../../ui/fields.tsx';
import { Lines, Notice } from '../../ui/layout.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { optionsOf } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { fieldsFor, keyOf } from './bearers.tsx';
import { EffectCorrection } from './EffectCorrection.tsx';

interface EffectSheetProps {
  readonly on: Bearer;
  readonly effect: RunningEffect;
  readonly onClose: () => void;
}

export default function EffectSheet({ on, effect, onClose }: EffectSheetProps): ReactNode {
  const t = useWords().effects;
  const { state, w } = useGame();
  const play = usePlay();
  const [amount = 1, setAmount] = useDraft<number>(`deplete/${effect.id}/${effect.source}/${keyOf(on)}`);
  const { label, value, notes } = w.effect(effect);
  const casting = { source: effect.source, effect: effect.id };
  const here = { ...fieldsFor(on), ...casting };
  const others = runningOn(state, on).filter(({ id }) => id !== effect.id);
  const sources = [...new Set(others.map(({ source }) => source))];
  const bearers = copiesOf(state, effect.id).length;
  const keeper = state.creatures.find(({ concentrating }) => concentrating?.effect === effect.id);
  const finish = (): void => {
    setAmount(undefined);
    onClose();
  };

  return (
    <Sheet title={label} subtitle={w.name.bearer(on)} onClose={onClose}>
      <Notice tone={effect.suppressedBy ? 'warning' : 'neutral'}>
        <b>{value}</b>
        <Lines lines={notes} />
      </Notice>
      {effect.counter !== undefined && (
        <>
          <Stepper
            label={t.takeAmount(w.name.counter(effect.source))}
            min={1}
            max={100_000}
            value={amount}
            onChange={setAmount}
          />
          <PlayButton step={{ do: 'deplete', ...here, amount }} onPlayed={finish}>
            {t.take(amount)}
          </PlayButton>
        </>
      )}
      {!effect.dismissible && <p className="hint">{t.notDismissible}</p>}
      <div className="gm-buttons">
        {effect.dismissible ? (
          <PlayButton step={{ do: 'dismiss', ...here }}>{effect.isSpell ? t.dismiss : t.endNow}</PlayButton>
        ) : (
          <PlayButton step={{ do: 'adjust', ...here, rounds: 0 }}>{t.endNow}</PlayButton>
        )}
        {effect.dismissible && bearers > 1 && (
          <PlayButton step={{ do: 'dismiss', ...casting }}>{t.dismissAll(bearers)}</PlayButton>
        )}
        {keeper && <PlayButton step={{ do: 'release', who: keeper.id }}>{t.release}</PlayButton>}
      </div>
      {others.length > 0 && (
        <Select
          label={t.moot}
          options={[{ value: undefined, label: t.applies }, ...optionsOf(sources, w.name.source)]}
          value={others.find(({ id }) => id === effect.mootedBy)?.source}
          onChange={(by) => play({ do: 'moot', ...here, by })}
        />
      )}
      <EffectCorrection effect={effect} on={on} onDone={onClose} />
    </Sheet>
  );
}
