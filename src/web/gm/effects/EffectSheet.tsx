import { type ReactNode, useState } from 'react';
import {
  type Bearer,
  canActAgain,
  copiesOf,
  findCreature,
  type RunningEffect,
  runningOn,
} from '../../../engine/index.ts';
import { useDraft } from '../../drafts/draft.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/fields.tsx';
import { Lines, Notice } from '../../ui/layout.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { optionsOf } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { openDispelGuide } from '../party/open-as.ts';
import { fieldsFor, keyOf } from './bearers.tsx';
import { EffectCorrection } from './EffectCorrection.tsx';
import { TriggerSheet } from './TriggerSheet.tsx';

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
  const [acting, setActing] = useState(false);
  const bearer = 'who' in on ? on.who : undefined;
  const { label, value, notes } = w.effect(effect);
  const casting = { source: effect.source, effect: effect.id };
  const here = { ...fieldsFor(on), ...casting };
  const others = runningOn(state, on).filter(({ id, ongoing }) => id !== effect.id && !ongoing && !effect.ongoing);
  const sources = [...new Set(others.map(({ source }) => source))];
  const bearers = copiesOf(state, effect.id).length;
  const keeper = state.creatures.find(({ concentrating }) => concentrating?.effect === effect.id);
  const finish = (): void => {
    setAmount(undefined);
    onClose();
  };

  if (acting) {
    const who = findCreature(state, effect.caster ?? '')?.id;
    return <TriggerSheet who={who} {...casting} on={bearer} onClose={onClose} />;
  }
  return (
    <Sheet title={label} subtitle={effect.ongoing ? t.ongoing(w.name.bearer(on)) : w.name.bearer(on)} onClose={onClose}>
      <Notice tone={effect.suppressedBy ? 'warning' : 'neutral'}>
        <b>{value}</b>
        <Lines lines={notes} />
      </Notice>
      {canActAgain(state, effect) && (
        <Button variant="primary" icon="spark" onClick={() => setActing(true)}>
          {t.actAgain}
        </Button>
      )}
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
        {effect.ongoing && bearer && <Button onClick={() => openDispelGuide(bearer, effect.source)}>{t.dispel}</Button>}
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
