import type { ReactNode } from 'react';
import {
  ABILITIES,
  COMPONENTS_AT_HAND,
  CONDITIONS,
  type Creature,
  castingClasses,
  ruleSetOf,
  type State,
  type StepInput,
  statusOf,
} from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import { commas, detailed, lower } from '../../../text/intl.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords, wordsIn } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Disclosure, Panel } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { binding } from '../binding.ts';
import { labelAmong, optionsOf, sortedOptions } from '../options.ts';
import { ActionBar, FoldedChips } from '../parts.tsx';
import { preview } from '../preview.ts';
import { latestOf } from '../saving.ts';
import { type Changes, correctableOf, correctingSteps, itemKey, SCORE_LOSSES, scoreKey } from './corrections.ts';
import { type CorrectionProps, SlotCorrections } from './SlotCorrections.tsx';

const BOUNDS = {
  fatigue: { max: 999, step: 0.5 },
  sleepDebt: { max: 9999 },
  negativeLevels: { max: 200 },
  permanentNegativeLevels: { max: 200 },
  temporaryHp: { max: 100_000 },
  nonlethal: { max: 100_000 },
};

function Figure({ figure, values, onChange }: CorrectionProps & { figure: keyof typeof BOUNDS }): ReactNode {
  return <Stepper label={useWords().correct[figure]} {...BOUNDS[figure]} {...binding(values, onChange)(figure, 0)} />;
}

function HitPoints(props: CorrectionProps): ReactNode {
  const { creature, values, onChange } = props;
  const { correct: t, editor } = useWords();
  const max = statusOf(useGame().state, creature).hp?.max;
  const field = binding(values, onChange);
  if (max === undefined) return null;
  return (
    <Panel title={editor.hp}>
      <Stepper label={t.hp} hint={t.outOf(max)} min={-100_000} max={max} {...field('hp', max)} />
      {(values.hp ?? 0) < 0 && <Switch label={t.stable} {...field('stable')} />}
      <Figure figure="temporaryHp" {...props} />
      <Figure figure="nonlethal" {...props} />
    </Panel>
  );
}

function Scores({ values, onChange }: CorrectionProps): ReactNode {
  const t = useWords().editor;
  const { name } = useGame().w;
  const field = binding(values, onChange);
  return SCORE_LOSSES.map((loss) => {
    const lost = ABILITIES.map(
      (id) => values[scoreKey(loss, id)] && `${name.abilityShort(id)} ${values[scoreKey(loss, id)]}`,
    );
    return (
      <Disclosure key={loss} title={t[loss]} summary={commas(...lost)}>
        {ABILITIES.map((id) => (
          <Stepper key={id} label={name.ability(id)} max={100} {...field(scoreKey(loss, id), 0)} />
        ))}
      </Disclosure>
    );
  });
}

function Charges({ creature, values, onChange }: CorrectionProps): ReactNode {
  const t = useWords().correct;
  const { state, w } = useGame();
  const counted = statusOf(state, creature).items.filter(({ id }) => itemKey(id) in values);
  const { bondedObject } = values;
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
          hint={t.outOf(item.uses ?? 0)}
          max={item.uses ?? 0}
          value={values[itemKey(item.id)] ?? 0}
          onChange={(left) => onChange({ [itemKey(item.id)]: left })}
        />
      ))}
    </Panel>
  );
}

function Condition(props: CorrectionProps): ReactNode {
  const { creature, values, onChange } = props;
  const t = useWords().correct;
  const { name } = useGame().w;
  const field = binding(values, onChange);
  return (
    <Panel title={t.body}>
      <Figure figure="negativeLevels" {...props} />
      <Figure figure="permanentNegativeLevels" {...props} />
      {values.hp === undefined && <Figure figure="temporaryHp" {...props} />}
      <Switch label={t.dead} {...field('dead')} />
      {castingClasses(creature.sheet).some(({ rules }) => rules.book) && (
        <Switch label={t.spellbook} {...field('spellbook')} />
      )}
      <div className="character-corrections">
        <Scores {...props} />
        <FoldedChips
          label={t.conditions}
          options={sortedOptions(CONDITIONS, name.condition)}
          {...field('conditions')}
        />
        <FoldedChips label={t.missing} options={optionsOf(COMPONENTS_AT_HAND, name.component)} {...field('missing')} />
      </div>
    </Panel>
  );
}

/** What the page calls one key of the form. */
function keyName(key: string, creature: Creature, w: Wording): string | undefined {
  const [kind, as = '', level] = key.split(':');
  if (kind === 'item') return w.name.item(key.slice('item:'.length), creature.id);
  if (kind === 'spent') return `${w.name.class(as)} (${lower(wordsIn(w.lang).characters.levelTitle(Number(level)))})`;
  if (kind === 'abilityDamage' || kind === 'abilityDrain')
    return detailed(wordsIn(w.lang).editor[kind], w.name.ability(as));
  if (kind === 'copy') return w.name.spell(as);
  return labelAmong(wordsIn(w.lang).correct, key);
}

export function CorrectPage({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().correct;
  const game = useGame();
  const { state, w } = game;
  const play = usePlay();
  const form = useForm(`correct/${creature.id}`, correctableOf(state, creature));
  const onChange = (change: Changes): void => form.set({ ...form.value, ...change });
  const props = { creature, values: form.value, onChange };
  const stepsOn = (latest: State): StepInput[] => {
    const now = latestOf(latest, creature);
    return correctingSteps(latest, now, form.onto(correctableOf(latest, now)));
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
        <HitPoints {...props} />
        {ruleSetOf(state).usesFatigue && (
          <Panel title={t.tiredness}>
            <Figure figure="fatigue" {...props} />
            <Figure figure="sleepDebt" {...props} />
          </Panel>
        )}
        {ruleSetOf(state).usesSlots &&
          castingClasses(creature.sheet).map((caster) => (
            <SlotCorrections key={caster.id} caster={caster} {...props} />
          ))}
        <Charges {...props} />
        <Condition {...props} />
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
