import type { ReactNode } from 'react';
import { BALANCE_LIMITS, CLASSES, castersAt, LEAST_SCORE, limitsFor, SCHOOLS } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/chips.tsx';
import { type Option, Select, Switch } from '../ui/fields.tsx';
import { Disclosure } from '../ui/layout.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import type { Form } from './form.ts';

interface FieldsProps {
  readonly form: Form;
  readonly onChange: (change: Partial<Form>) => void;
}

/** Gives a control its `value` and `onChange`. */
type Bind = <Key extends keyof Form>(key: Key) => { value: Form[Key]; onChange: (value: Form[Key]) => void };

function binder({ form, onChange }: FieldsProps): Bind {
  return (key) => ({
    value: form[key],
    onChange: (value) => onChange({ [key]: value }),
  });
}

export function CasterFields(props: FieldsProps): ReactNode {
  const t = useWords().balance;
  const { state, spells, w } = useGame();
  const { subject, school, domain } = props.form;
  const bind = binder(props);
  const rules = CLASSES[subject];
  const sorted = (ids: readonly string[], nameOf: (id: string) => string): Option<string>[] =>
    ids.map((value) => ({ value, label: nameOf(value) })).sort((a, b) => a.label.localeCompare(b.label, w.lang));
  const subjects = [
    { value: 'own', label: t.own, disabled: castersAt(state).length === 0 },
    { value: 'core', label: t.core },
    ...sorted(Object.keys(CLASSES), w.name.class).map((option) => ({ ...option, group: t.oneClass })),
  ];
  const schools = SCHOOLS.filter((id) => id !== 'universal');
  const domains = spells.options('domain').flatMap(({ id, parent }) => (parent ? [] : [id]));
  const canFavour = subject === 'own' || (rules?.school && school) || (rules?.domains && domain);
  return (
    <div className="stack">
      <Select label={t.subject} options={subjects} {...bind('subject')} />
      {subject === 'own' ? (
        <Switch label={t.everyLevel} {...bind('everyLevel')} />
      ) : (
        <>
          <Stepper label={t.score} min={LEAST_SCORE} max={BALANCE_LIMITS.score} {...bind('score')} />
          <Switch label={t.rising} {...bind('rising')} />
        </>
      )}
      {rules?.school && (
        <Select label={t.school} none={t.none} options={sorted(schools, w.name.school)} {...bind('school')} />
      )}
      {rules?.domains && (
        <Select
          label={t.domain}
          none={t.none}
          options={sorted(domains, (id) => w.name.option('domain', id))}
          {...bind('domain')}
        />
      )}
      {canFavour && <Switch label={t.favoured} {...bind('favoured')} />}
    </div>
  );
}

export function TrialFields(props: FieldsProps): ReactNode {
  const t = useWords().balance;
  const { state, w } = useGame();
  const play = usePlay();
  const { compare, fights, rounds, restMinutes, dcBase, dcPerLevel } = props.form;
  const adopt = async (): Promise<void> => {
    if (await play({ do: 'rules', rules: 'slotless', rulings: { dcBase, dcPerLevel } }))
      props.onChange({ compare: 'defaults' });
  };
  const bind = binder(props);
  const most = limitsFor(fights);
  const options = (['nothing', 'defaults', 'trial'] as const).map((value) => ({ value, label: t[value] }));
  return (
    <div className="stack">
      <Choice
        label={t.compare}
        options={options}
        look="chips"
        hint={compare === 'trial' && t.trialHint}
        {...bind('compare')}
      />
      {compare === 'trial' && (
        <>
          <Stepper label={w.name.ruling('dcBase')} min={-100} max={100} {...bind('dcBase')} />
          <Stepper label={w.name.ruling('dcPerLevel')} max={100} {...bind('dcPerLevel')} />
          <Button icon="check" onClick={adopt}>
            {t.adopt[state.rules]}
          </Button>
        </>
      )}
      <Disclosure title={t.day} summary={t.daySummary(fights, rounds, restMinutes)}>
        <Stepper label={t.fights} min={1} max={BALANCE_LIMITS.fights} {...bind('fights')} />
        <Stepper label={t.rounds} min={1} max={most.rounds} {...bind('rounds')} />
        <Stepper label={t.rest} step={10} max={most.restMinutes} {...bind('restMinutes')} />
      </Disclosure>
    </div>
  );
}
