import { type ReactNode, useState } from 'react';
import { atBest, type Creature, type Happening, raises, remedyOptions, restores } from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import { present } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Switch } from '../../ui/fields.tsx';
import { Lines, Notice } from '../../ui/layout.tsx';
import { CastAction, CasterField, CastingOdds } from './CasterField.tsx';
import { useCasterChoice } from './caster-choice.ts';

const KINDS = {
  raise: { passes: raises, usual: 'raise-dead' },
  restore: { passes: restores, usual: 'restoration' },
};

/** The spells lost are rolled, so a forecast must not state them. */
function withoutChance(happening: Happening): Happening {
  return happening.kind === 'revived' ? { ...happening, spellsLost: 0 } : happening;
}

function linesOf(w: Wording, costLabel: string, { step, result }: ReturnType<typeof atBest>): string[] {
  const told = w.result(step, { ...result, provokes: false, happenings: result.happenings?.map(withoutChance) });
  const cost = told.cost.length > 0 && w.labelled(costLabel, told.cost.join(', '));
  return present([...told.notes, ...told.happenings, cost]);
}

/** Who can raise or restore a creature, and what would come of it, before anything is spent. */
export function Remedy({ kind, creature }: { kind: keyof typeof KINDS; creature: Creature }): ReactNode {
  const t = useWords().death;
  const { state, table, w } = useGame();
  const choice = useCasterChoice(KINDS[kind].passes, KINDS[kind].usual, creature);
  const [permanent, setPermanent] = useState(false);
  const { mustChoose, mayLoseSpells, restsOnDice } = remedyOptions(state, choice.spell, creature);
  const aim = { targets: [creature.id], ...(mustChoose && permanent && { version: 'permanent' }) };
  const odds = choice.oddsFor(aim);
  const steps = odds?.refusal ? undefined : choice.stepsFor(aim);
  const forecast = steps && atBest(table, steps);
  const works = forecast?.result.outcome === 'cast';
  const happenings = forecast?.result.happenings ?? [];
  const idle =
    happenings.every(({ kind }) => kind === 'restored') &&
    happenings.some((one) => one.kind === 'restored' && one.temporary + one.permanent + one.con === 0);
  return (
    <div className="stack">
      <h3>{t[kind]}</h3>
      <CasterField choice={choice} />
      {mustChoose && <Switch label={t.permanentFirst} value={permanent} onChange={setPermanent} />}
      <CastingOdds odds={odds} />
      {forecast && (
        <Notice tone={works ? (idle ? 'warning' : 'good') : 'bad'}>
          <b>{works ? t.ifCast : w.labelled(t.ifCast, w.name.outcome(forecast.result.outcome).toLowerCase())}</b>
          <Lines
            lines={
              works && restsOnDice
                ? [t.ifHealedEnough]
                : present([...linesOf(w, t.cost, forecast), works && mayLoseSpells && t.mayLoseSpells])
            }
          />
        </Notice>
      )}
      <CastAction choice={choice} steps={steps} futile={!works || idle} />
    </div>
  );
}
