import { type ReactNode, useState } from 'react';
import {
  type AimFields,
  type Creature,
  creatureOf,
  type Distraction,
  possibleTargets,
  type Spell,
  type StepInput,
  spellAtTable,
  type Target,
  usualStance,
  watchersOf,
} from '../../engine/index.ts';
import { DraftNotice } from '../drafts/DraftNotice.tsx';
import { type Form, useForm } from '../drafts/form.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { CounterspellStages } from '../gm/guides/CounterspellStages.tsx';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { CreaturePicker } from '../ui/CreaturePicker.tsx';
import { Notice } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { FineAim, MainAim, TouchChoice, useOutlook, Warnings } from './AimFields.tsx';
import { DistractionsField } from './Distractions.tsx';
import { MetamagicChoices } from './MetamagicChoices.tsx';

interface FormProps {
  readonly caster: Creature;
  readonly spell: Spell;
  readonly onClose: () => void;
}

const UNDISTURBED = { distractions: [] as Distraction[], modifier: 0 };

/** The sheet stays as it is if the step is refused, or given up at a die. */
function useSend(form: Pick<Form<unknown>, 'discard'>, step: StepInput, onClose: () => void): () => Promise<void> {
  const play = usePlay();
  return async () => {
    if (!(await play(step))) return;
    form.discard();
    onClose();
  };
}

function DisturbSheet({ caster, spell, onClose }: FormProps): ReactNode {
  const t = useWords().cast;
  const words = useWords().castOptions;
  const { w } = useGame();
  const form = useForm(`disturb/${caster.id}/${spell.id}`, UNDISTURBED);
  const { distractions, modifier } = form.value;
  const modifiers = modifier ? Object.fromEntries(distractions.map(({ kind }) => [kind, modifier])) : undefined;
  const send = useSend(form, { do: 'disturb', who: caster.id, distractions, modifiers }, onClose);
  return (
    <Sheet
      title={w.labelled(t.disturb, w.name.spell(spell.id))}
      onClose={onClose}
      onSubmit={send}
      submit={t.check}
      disabled={distractions.length === 0}
    >
      <DraftNotice form={form} />
      <DistractionsField
        without={['defensive']}
        value={distractions}
        onChange={(chosen) => form.set({ distractions: chosen, modifier })}
      />
      <Stepper
        label={words.modifier}
        signed
        min={-99}
        max={99}
        value={modifier}
        onChange={(value) => form.set({ distractions, modifier: value })}
      />
    </Sheet>
  );
}

function CompleteSheet({ caster, spell, onClose }: FormProps): ReactNode {
  const t = useWords().cast;
  const { w } = useGame();
  const form = useForm<AimFields>(
    `complete/${caster.id}/${spell.id}/${caster.pending?.endsAt}`,
    caster.pending?.aim ?? {},
  );
  const aim = form.value;
  const props = {
    caster,
    spell,
    casting: caster.pending?.casting,
    aim,
    change: (changes: AimFields) => form.set({ ...aim, ...changes }),
  };
  const send = useSend(form, { do: 'complete', who: caster.id, ...aim }, onClose);
  return (
    <Sheet title={w.name.spell(spell.id)} onClose={onClose} onSubmit={send} submit={t.complete}>
      <DraftNotice form={form} />
      <MainAim {...props} />
      <MetamagicChoices {...props} />
      <FineAim {...props} />
    </Sheet>
  );
}

function DeliverSheet({ caster, spell, onClose }: FormProps): ReactNode {
  const t = useWords().cast;
  const { state, w } = useGame();
  const play = usePlay();
  const among = possibleTargets(state, caster, spell);
  const [target, setTarget] = useState<Target>(() => usualStance(spell, caster, among[0] ?? caster));
  const { casting, aim } = caster.heldCharge ?? {};
  const outlook = useOutlook({ caster, spell, casting, aim: { ...aim, targets: [target] } });
  const send = async (): Promise<void> => {
    if (await play({ do: 'deliver', who: caster.id, target })) onClose();
  };
  return (
    <Sheet title={w.name.spell(spell.id)} onClose={onClose} onSubmit={send} submit={t.deliver}>
      <CreaturePicker
        label={t.retarget}
        among={among}
        value={target.id}
        onChange={(id) => setTarget(usualStance(spell, caster, creatureOf(state, id)))}
      />
      <Warnings outlook={outlook} />
      <TouchChoice target={target} rolled={outlook[0]?.rollsToHit} onChange={setTarget} />
    </Sheet>
  );
}

interface Opened {
  readonly Form: (props: FormProps) => ReactNode;
  readonly spell: string;
}

/** What a creature is in the middle of: a casting, a spell that it concentrates on, a charge that it holds. */
export function CastingUnderWay({ who }: { readonly who: string }): ReactNode {
  const t = useWords().cast;
  const { state, spells, table, w } = useGame();
  const play = usePlay();
  const [opened, setOpened] = useState<Opened>();
  const { casting, concentratingOn, heldCharge } = table.status(who);
  const caster = creatureOf(state, who);
  const watchers = caster.pending && !casting?.countered ? watchersOf(state, who, caster.pending.casting) : [];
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
          {watchers.map((watcher) => (
            <CounterspellStages key={watcher.id} creature={watcher} enemy={caster} />
          ))}
          <div className="pair">
            {watchers.length === 0 && (
              <Button variant="primary" onClick={() => play({ do: 'complete', who })}>
                {t.complete}
              </Button>
            )}
            <Button onClick={opens(CompleteSheet, casting.spell.id)}>{t.retarget}</Button>
            <Button onClick={opens(DisturbSheet, casting.spell.id)}>{t.disturb}</Button>
            <Button onClick={() => play({ do: 'abandon', who }, { show: 'toast' })}>{t.abandon}</Button>
          </div>
        </Notice>
      )}
      {concentratingOn && (
        <Notice>
          <p>{t.concentrating(w.name.spell(concentratingOn))}</p>
          <div className="pair">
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
      {opened && spell && <opened.Form caster={caster} spell={spell} onClose={() => setOpened(undefined)} />}
    </>
  );
}
