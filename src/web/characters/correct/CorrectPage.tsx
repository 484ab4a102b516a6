import type { ReactNode } from 'react';
import type { Creature, State, StepInput } from '../../../engine/index.ts';
import { buildOf, COMPONENTS_AT_HAND, CONDITIONS, itemStatus } from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import { lower } from '../../../text/intl.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords, wordsIn } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/chips.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Disclosure, Panel } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { optionsOf, sortedOptions } from '../options.ts';
import { ActionBar } from '../parts.tsx';
import { preview } from '../preview.ts';
import { latestOf } from '../saving.ts';
import { type CorrectionProps, SlotCorrections } from './SlotCorrections.tsx';
import { copiesOf, correctingSteps, itemKey, standingOf } from './standing.ts';

const BOUNDS = {
  fatigue: { max: 999, step: 0.5 },
  sleepDebt: { max: 9999 },
  negativeLevels: { max: 200 },
  permanentNegativeLevels: { max: 200 },
  conDrain: { max: 100 },
};

function Figure({ figure, standing, onChange }: CorrectionProps & { figure: keyof typeof BOUNDS }): ReactNode {
  const label = useWords().correct[figure];
  return (
    <Stepper
      label={label}
      {...BOUNDS[figure]}
      value={standing[figure]}
      onChange={(value) => onChange({ [figure]: value })}
    />
  );
}

function Charges({ creature, standing, onChange }: CorrectionProps): ReactNode {
  const t = useWords().correct;
  const { w } = useGame();
  const counted = buildOf(creature.sheet).items.filter(({ id }) => itemKey(id) in standing);
  const { bondedObject } = standing;
  if (counted.length === 0 && bondedObject === undefined) return null;
  return (
    <Panel title={t.items}>
      {bondedObject !== undefined && (
        <Switch label={t.bondedObject} value={bondedObject} onChange={(ready) => onChange({ bondedObject: ready })} />
      )}
      {counted.map((item) => (
        <Stepper
          key={item.id}
          label={w.name.item(item.id, creature.id)}
          hint={t.outOf(itemStatus(creature, item).uses ?? 0)}
          max={itemStatus(creature, item).uses ?? 0}
          value={standing[itemKey(item.id)] ?? 0}
          onChange={(left) => onChange({ [itemKey(item.id)]: left })}
        />
      ))}
    </Panel>
  );
}

function Body(props: CorrectionProps): ReactNode {
  const { creature, standing, onChange } = props;
  const t = useWords().correct;
  const { name } = useGame().w;
  const { conditions, missing } = standing;
  return (
    <Panel title={t.body}>
      <Figure figure="negativeLevels" {...props} />
      <Figure figure="permanentNegativeLevels" {...props} />
      <Figure figure="conDrain" {...props} />
      <Switch label={t.dead} value={standing.dead} onChange={(dead) => onChange({ dead })} />
      {buildOf(creature.sheet).casters.some(({ rules }) => rules.book) && (
        <Switch label={t.spellbook} value={standing.spellbook} onChange={(spellbook) => onChange({ spellbook })} />
      )}
      <div className="character-corrections">
        <Disclosure title={t.conditions} summary={conditions.map(name.condition).join(', ')}>
          <Chips
            label={t.conditions}
            hideLabel
            options={sortedOptions(CONDITIONS, name.condition)}
            value={conditions}
            onChange={(chosen) => onChange({ conditions: chosen })}
          />
        </Disclosure>
        <Disclosure title={t.missing} summary={missing.map(name.component).join(', ')}>
          <Chips
            label={t.missing}
            hideLabel
            options={optionsOf(COMPONENTS_AT_HAND, name.component)}
            value={missing}
            onChange={(chosen) => onChange({ missing: chosen })}
          />
        </Disclosure>
      </div>
    </Panel>
  );
}

/** What the page calls one key of a standing. */
function keyName(key: string, creature: Creature, w: Wording): string | undefined {
  const [kind, as = '', level] = key.split(':');
  if (kind === 'item') return w.name.item(key.slice('item:'.length), creature.id);
  if (kind === 'spent') return `${w.name.class(as)} (${lower(wordsIn(w.lang).characters.levelTitle(Number(level)))})`;
  const copy = kind === 'copy' && copiesOf(creature, as).find((held) => held.key === key);
  if (copy) return w.name.spell(copy.entry.spell);
  return Object.entries(wordsIn(w.lang).correct)
    .find(([field]) => field === key)?.[1]
    .toString();
}

export function CorrectPage({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().correct;
  const game = useGame();
  const { state, w } = game;
  const play = usePlay();
  const form = useForm(`correct/${creature.id}`, standingOf(creature));
  const props: CorrectionProps = {
    creature,
    standing: form.value,
    onChange: (change) => form.set({ ...form.value, ...change }),
  };
  const stepsOn = (latest: State): StepInput[] => {
    const now = latestOf(latest, creature);
    return correctingSteps(now, form.onto(standingOf(now)));
  };
  const steps = stepsOn(state);
  const { problem } = preview(game, steps);
  const apply = async (): Promise<void> => {
    if (await play(stepsOn, { message: t.applied(w.name.creature(creature.id)) })) form.discard();
  };
  const notice = <DraftNotice form={form} name={([key = '']) => keyName(key, creature, w)} />;
  const clash = form.conflicts.length > 0;
  return (
    <>
      <p className="muted small">{t.intro}</p>
      {!clash && notice}
      <div className="character-levels roomy">
        {state.rules === 'slotless' ? (
          <Panel title={t.tiredness}>
            <Figure figure="fatigue" {...props} />
            <Figure figure="sleepDebt" {...props} />
          </Panel>
        ) : (
          buildOf(creature.sheet).casters.map((caster) => (
            <SlotCorrections key={caster.id} caster={caster} {...props} />
          ))
        )}
        <Charges {...props} />
        <Body {...props} />
      </div>
      {form.dirty && (
        <ActionBar
          summary={t.pending}
          problem={problem}
          notices={clash && notice}
          onCancel={form.discard}
          onResume={() => form.set(form.value)}
        >
          <Button variant="primary" disabled={steps.length === 0 || problem !== undefined} onClick={apply}>
            {t.apply}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
