import type { ReactNode } from 'react';
import { fractionOf, weightOf } from '../../dice/fraction.ts';
import type { Stage } from '../../odds/result.ts';
import type { ResultOf } from '../../table/play-step.ts';
import { useGame } from '../game/game.ts';
import { useMessages } from '../shell/messages.ts';
import { Button } from '../ui/Button.tsx';
import type { Draft } from './draft.ts';
import { toneOf } from './EntryRow.tsx';
import { optionMessages } from './option-messages.ts';

interface CastButtonProps {
  readonly draft: Draft;
  readonly odds: ResultOf<'odds'> | undefined;
  /** Why it cannot be cast as it stands. */
  readonly problem: string | undefined;
  readonly onPress: () => void;
}

/** The foot of the sheet, where the odds move as the options change. */
export function CastButton({ draft, odds, problem, onPress }: CastButtonProps): ReactNode {
  const t = useMessages(optionMessages);
  const { w } = useGame();
  const { cast = '0', mishap } = odds?.outcomes ?? {};
  const needsOf = ({ id, sides, needs, chance }: Stage): string => {
    const { ways, outOf } = weightOf(chance);
    // A percentile check is named for its risk.
    if (sides === 100) return w.labelled(w.name.check(id), w.percent(fractionOf({ ways: outOf - ways, outOf })));
    return w.labelled(w.name.check(id), chance === '0' || needs === undefined ? t.cannotPass : t.needs(needs));
  };
  const risks = [
    ...(odds?.stages ?? []).filter(({ chance }) => chance !== '1').map(needsOf),
    ...(mishap ? [w.labelled(w.name.outcome('mishap'), w.percent(mishap))] : []),
    ...(odds?.spell?.action === 'long' ? [w.duration(odds.spell.castingRounds)] : []),
  ];
  return (
    <>
      <output className="cast-odds">
        {problem ? (
          <span className="warning toned">{problem}</span>
        ) : (
          <>
            <span className="visually-hidden">{t.chance} </span>
            <span className={`cast-chance toned ${toneOf(cast)}`}>{w.percent(cast)} </span>
            <span className="grow hint">{risks.length > 0 ? risks.join(' · ') : t.certain}</span>
          </>
        )}
      </output>
      <Button variant="primary" icon="spark" data-autofocus disabled={problem !== undefined} onClick={onPress}>
        {draft.beginOnly ? t.begin : draft.times ? t.castTimes(draft.times) : t.cast}
      </Button>
    </>
  );
}
