import { type ReactNode, useState } from 'react';
import { type LastLanding, OVERRULINGS, overrulable, type Step } from '../../engine/index.ts';
import { useForm } from '../drafts/form.ts';
import { StepSheet } from '../gm/StepSheet.tsx';
import { useWords } from '../shell/words.ts';
import { IconButton } from '../ui/Button.tsx';
import { Choice } from '../ui/chips.tsx';
import { TextField } from '../ui/fields.tsx';
import { useGame } from './game.ts';

interface Fields {
  readonly outcome?: Step<'overrule'>['outcome'];
  readonly typed: string;
}

function useSourceName(): (landing: LastLanding) => string {
  const t = useWords().game;
  const { w } = useGame();
  return ({ spell, blow }) => (spell ? w.name.spell(spell.id) : t[blow?.heals ? 'healing' : 'blow'](blow?.amount ?? 0));
}

function OverruleSheet({ landing, onClose }: { readonly landing: LastLanding; onClose(): void }): ReactNode {
  const t = useWords().game;
  const { w } = useGame();
  const sourceName = useSourceName();
  const { id, outcome: was } = landing.target;
  const form = useForm<Fields>(`overrule/${id}/${landing.at}/${landing.spell?.id}`, { typed: '' });
  const { outcome, typed } = form.value;
  const amount = typed.trim() === '' ? undefined : Number(typed);
  const wrong = amount !== undefined && !/^\d+$/.test(typed.trim());
  const said = !wrong && (outcome ?? amount) !== undefined;
  return (
    <StepSheet
      title={w.labelled(t.overrule, w.name.creature(id))}
      subtitle={sourceName(landing)}
      action={t.apply}
      step={said ? { do: 'overrule', target: id, outcome, amount } : undefined}
      form={form}
      options={{ show: 'sheet' }}
      onClose={onClose}
    >
      {landing.spell && (
        <Choice
          label={t.outcome}
          look="chips"
          options={OVERRULINGS.map((value) => ({ value, label: w.name.targetOutcome(value) }))}
          value={outcome ?? OVERRULINGS.find((one) => one === was)}
          onChange={(chosen) => form.set({ outcome: chosen === was ? undefined : chosen, typed })}
        />
      )}
      <TextField
        label={landing.spell ? t.amount : landing.blow?.heals ? t.healed : t.taken}
        hint={wrong ? <span className="bad toned">{t.wholeNumber}</span> : landing.spell ? t.amountHint : t.blowHint}
        inputMode="numeric"
        maxLength={5}
        value={typed}
        onChange={(text) => form.set({ outcome, typed: text })}
      />
    </StepSheet>
  );
}

/** The table's last word on what last reached this creature. */
export function OverruleButton({ who }: { readonly who: string }): ReactNode {
  const t = useWords().game;
  const { state, w } = useGame();
  const [open, setOpen] = useState(false);
  const landing = overrulable(state).find(({ target }) => target.id === who);
  if (!landing) return null;
  return (
    <>
      <IconButton icon="edit" label={w.labelled(t.overrule, w.name.creature(who))} onClick={() => setOpen(true)} />
      {open && <OverruleSheet landing={landing} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Landings({ title, landings }: { title: string; landings: readonly LastLanding[] }): ReactNode {
  const { w } = useGame();
  const sourceName = useSourceName();
  if (landings.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul className="divided">
        {landings.map((landing) => {
          const { id, outcome } = landing.target;
          return (
            <li key={id} className="row nowrap">
              <span className="grow">
                {w.name.creature(id)}
                <span className="hint">
                  {sourceName(landing)}
                  {landing.spell && ` · ${w.name.targetOutcome(outcome)}`}
                </span>
              </span>
              <OverruleButton who={id} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** What last reached a creature, and what its own spells last did to others. */
export default function LastResults({ who }: { readonly who: string }): ReactNode {
  const t = useWords().game;
  const { state } = useGame();
  const landings = overrulable(state).filter(({ target, spell }) => target.id === who || spell?.caster === who);
  return <Landings title={t.lastResults} landings={landings} />;
}
