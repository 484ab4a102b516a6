import { type ReactNode, useState } from 'react';
import type { Distraction } from '../../rules/schema/fields.ts';
import type { AimFields, Target } from '../../rules/schema/steps.ts';
import { spellAtTable } from '../../rules/spell/look-up.ts';
import type { Spell } from '../../rules/spell/spell.ts';
import { type Creature, creatureOf } from '../../rules/state/state.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useMessages } from '../shell/messages.ts';
import { Button } from '../ui/Button.tsx';
import { CreaturePicker } from '../ui/CreaturePicker.tsx';
import { Notice } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { FineAim, MainAim, TouchChoice } from './AimFields.tsx';
import { DistractionsField } from './Distractions.tsx';
import { castMessages } from './messages.ts';
import { optionMessages } from './option-messages.ts';
import { possibleTargets, usualStance } from './targets.ts';

interface FormProps {
  readonly caster: Creature;
  readonly spell: Spell;
  readonly onClose: () => void;
}

function Send({ disabled, children }: { readonly disabled?: boolean; readonly children: string }): ReactNode {
  return (
    <Button type="submit" variant="primary" disabled={disabled}>
      {children}
    </Button>
  );
}

function DisturbSheet({ caster, spell, onClose }: FormProps): ReactNode {
  const t = useMessages(castMessages);
  const words = useMessages(optionMessages);
  const { w } = useGame();
  const play = usePlay();
  const [distractions, setDistractions] = useState<Distraction[]>([]);
  const [modifier, setModifier] = useState(0);
  const send = (): void => {
    const modifiers = modifier ? Object.fromEntries(distractions.map(({ kind }) => [kind, modifier])) : undefined;
    onClose();
    void play({ do: 'disturb', who: caster.id, distractions, modifiers });
  };
  return (
    <Sheet
      title={w.labelled(t.disturb, w.name.spell(spell.id))}
      onClose={onClose}
      onSubmit={send}
      footer={<Send disabled={distractions.length === 0}>{t.check}</Send>}
    >
      <DistractionsField without={['defensive']} value={distractions} onChange={setDistractions} />
      <Stepper label={words.modifier} signed min={-99} max={99} value={modifier} onChange={setModifier} />
    </Sheet>
  );
}

function CompleteSheet({ caster, spell, onClose }: FormProps): ReactNode {
  const t = useMessages(castMessages);
  const { w } = useGame();
  const play = usePlay();
  const [aim, setAim] = useState<AimFields>(caster.pending?.aim ?? {});
  const props = { caster, spell, aim, change: (changes: AimFields) => setAim({ ...aim, ...changes }) };
  const send = (): void => {
    onClose();
    void play({ do: 'complete', who: caster.id, ...aim });
  };
  return (
    <Sheet title={w.name.spell(spell.id)} onClose={onClose} onSubmit={send} footer={<Send>{t.complete}</Send>}>
      <MainAim {...props} />
      <FineAim {...props} />
    </Sheet>
  );
}

function DeliverSheet({ caster, spell, onClose }: FormProps): ReactNode {
  const t = useMessages(castMessages);
  const { state, w } = useGame();
  const play = usePlay();
  const among = possibleTargets(state, caster, spell);
  const [target, setTarget] = useState<Target>(() => usualStance(spell, caster, among[0] ?? caster));
  const send = (): void => {
    onClose();
    void play({ do: 'deliver', who: caster.id, target });
  };
  return (
    <Sheet title={w.name.spell(spell.id)} onClose={onClose} onSubmit={send} footer={<Send>{t.deliver}</Send>}>
      <CreaturePicker
        label={t.retarget}
        among={among}
        value={target.id}
        onChange={(id) => setTarget(usualStance(spell, caster, creatureOf(state, id)))}
      />
      <TouchChoice target={target} onChange={setTarget} />
    </Sheet>
  );
}

interface Opened {
  readonly Form: (props: FormProps) => ReactNode;
  readonly spell: string;
}

/** What a creature is in the middle of: a casting, a spell that it concentrates on, a charge that it holds. */
export function CastingUnderWay({ who }: { readonly who: string }): ReactNode {
  const t = useMessages(castMessages);
  const { state, spells, table, w } = useGame();
  const play = usePlay();
  const [opened, setOpened] = useState<Opened>();
  const { casting, concentratingOn, heldCharge } = table.status(who);
  const spell = opened && spellAtTable(state, spells, opened.spell);
  const opens = (Form: Opened['Form'], id: string) => () => setOpened({ Form, spell: id });
  return (
    <>
      {casting && (
        <Notice>
          <h2>{t.casting(w.name.spell(casting.spell.id))}</h2>
          <p>
            {casting.roundsLeft > 0 ? t.timeLeft(w.duration(casting.roundsLeft)) : t.readyToComplete}
            {casting.countered && ` · ${t.countered}`}
          </p>
          <div className="pair">
            <Button variant="primary" onClick={() => play({ do: 'complete', who })}>
              {t.complete}
            </Button>
            <Button onClick={opens(CompleteSheet, casting.spell.id)}>{t.retarget}</Button>
            <Button onClick={opens(DisturbSheet, casting.spell.id)}>{t.disturb}</Button>
            <Button onClick={() => play({ do: 'abandon', who }, { show: 'toast' })}>{t.abandon}</Button>
          </div>
        </Notice>
      )}
      {concentratingOn && (
        <Notice>
          <div className="row">
            <p className="notice-text">{t.concentrating(w.name.spell(concentratingOn))}</p>
            <Button onClick={opens(DisturbSheet, concentratingOn)}>{t.disturb}</Button>
            <Button onClick={() => play({ do: 'release', who }, { show: 'toast' })}>{t.release}</Button>
          </div>
        </Notice>
      )}
      {heldCharge && (
        <Notice>
          <div className="row">
            <p className="notice-text">{t.holding(w.name.spell(heldCharge))}</p>
            <Button onClick={opens(DeliverSheet, heldCharge)}>{t.deliver}</Button>
          </div>
        </Notice>
      )}
      {opened && spell && (
        <opened.Form caster={creatureOf(state, who)} spell={spell} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
