import { type ReactNode, useState } from 'react';
import type { Happening } from '../../../rules/result/result.ts';
import type { Spell } from '../../../rules/spell/spell.ts';
import type { Creature } from '../../../rules/state/state.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Lines, Notice } from '../../ui/layout.tsx';
import { isCaster } from '../roster.ts';
import { CasterField, CastingOdds } from './CasterField.tsx';
import { useCasterChoice } from './caster-choice.ts';
import { deathMessages } from './death-words.ts';
import { guideMessages } from './words.ts';

const KINDS = {
  raise: { passes: (spell: Spell): unknown => spell.mechanics?.revival, usual: 'raise-dead' },
  restore: { passes: (spell: Spell): unknown => spell.mechanics?.restoration, usual: 'restoration' },
};

/** The spells lost are rolled, so a forecast must not state them. */
function withoutChance(happening: Happening): Happening {
  return happening.kind === 'revived' ? { ...happening, spellsLost: 0 } : happening;
}

/** Who can raise or restore a creature, and what would come of it, before anything is spent. */
export function Remedy({ kind, creature }: { kind: keyof typeof KINDS; creature: Creature }): ReactNode {
  const t = useMessages(deathMessages);
  const words = useMessages(guideMessages);
  const { state, table, w } = useGame();
  const play = usePlay();
  const choice = useCasterChoice(KINDS[kind].passes, KINDS[kind].usual, creature);
  const [permanent, setPermanent] = useState(false);
  const { spell } = choice;
  const { negativeLevels, permanentNegativeLevels } = table.status(creature.id);
  const hasBoth = permanentNegativeLevels > 0 && negativeLevels > permanentNegativeLevels;
  const mustChoose = hasBoth && spell.mechanics?.restoration === 'plain';
  const aim = { targets: [creature.id], ...(mustChoose && permanent && { version: 'permanent' }) };
  const odds = choice.oddsFor(aim);
  const casterLevel = odds?.spell?.casterLevel ?? choice.outsiderLevel;
  const { step, result } = table.decide({ do: 'receive', spell: spell.id, casterLevel, ...aim });
  const gp = result.cost?.materialGp ?? spell.components.materialGp;
  const losesSpells = !result.cause && spell.mechanics?.revival?.losesSpells && state.rules === 'standard';
  const lines = [
    ...w.result(step, result).notes,
    ...(result.happenings ?? []).map(withoutChance).map(w.happening),
    ...(losesSpells && isCaster(creature) ? [t.mayLoseSpells] : []),
    ...(typeof gp === 'number' ? [w.labelled(w.name.component('material'), w.gp(gp))] : []),
  ];
  return (
    <div className="stack">
      <h3>{t[kind]}</h3>
      <CasterField choice={choice} />
      {mustChoose && <Switch label={t.permanentFirst} value={permanent} onChange={setPermanent} />}
      <CastingOdds odds={odds} />
      <Notice tone={result.cause ? 'bad' : 'good'}>
        <b>{result.cause ? w.labelled(t.ifCast, w.name.outcome(result.outcome).toLowerCase()) : t.ifCast}</b>
        <Lines lines={lines} />
      </Notice>
      <Button variant="primary" icon="spark" onClick={() => play(choice.stepsFor(aim))}>
        {words.cast(w.name.spell(spell.id))}
      </Button>
    </div>
  );
}
