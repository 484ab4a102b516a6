import type { ReactNode } from 'react';
import {
  DEFAULT_RULINGS,
  PEARL_RULINGS,
  RULE_SETS,
  type Rulings,
  ruleSetOf,
  type State,
  type StepInput,
} from '../../../engine/index.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { type Form, useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { hrefOf } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Select, Switch } from '../../ui/fields.tsx';
import { Disclosure, Notice, Panel } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { bindingsOf, changesTo, optionsOf } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { HouseRule } from './HouseRule.tsx';
import { RuleSetField } from './RuleSetField.tsx';

const KEYS = Object.keys(DEFAULT_RULINGS) as (keyof Rulings)[];
const SWITCHES = KEYS.filter((key) => typeof DEFAULT_RULINGS[key] === 'boolean');
const NUMBERS = [
  { key: 'dcBase', min: -100, max: 100 },
  { key: 'dcPerLevel', min: 0, max: 100 },
  { key: 'recoveryMinutes', min: 0, max: 100_000 },
] as const;

/** Figures are applied together, or the journal would gain a line for each digit. */
function Figures({ form, helpOf }: { form: Form<Rulings>; helpOf(key: keyof Rulings): string }): ReactNode {
  const words = useWords().gm;
  const { w } = useGame();
  const bind = bindingsOf(form);
  const step = ({ rulings }: State): StepInput => ({ do: 'rules', rulings: changesTo(rulings, form.onto(rulings)) });
  const { fatigueByLevel } = form.value;
  return (
    <>
      <DraftNotice form={form} name={([key]) => w.name.ruling(key as keyof Rulings)} />
      {NUMBERS.map(({ key, ...bounds }) => (
        <div key={key}>
          <Stepper label={w.name.ruling(key)} {...bounds} {...bind(key)} />
          <p className="hint">{helpOf(key)}</p>
        </div>
      ))}
      <Disclosure title={w.name.ruling('fatigueByLevel')} summary={fatigueByLevel.map(w.number).join(' ')}>
        <p className="hint">{helpOf('fatigueByLevel')}</p>
        {[...fatigueByLevel.entries()].map(([level, fatigue]) => (
          <Stepper
            key={level}
            label={w.labelled(w.name.ruling('fatigueByLevel'), String(level))}
            max={100}
            step={0.5}
            value={fatigue}
            onChange={(value) => bind('fatigueByLevel').onChange(fatigueByLevel.with(level, value))}
          />
        ))}
      </Disclosure>
      {form.dirty && (
        <PlayButton variant="primary" step={step} onPlayed={form.discard}>
          {words.apply}
        </PlayButton>
      )}
    </>
  );
}

export default function RulesPanel(): ReactNode {
  const t = useWords().rules;
  const { state, table, w } = useGame();
  const play = usePlay();
  const { rules, rulings } = state;
  const changed = KEYS.filter((key) => String(rulings[key]) !== String(DEFAULT_RULINGS[key]));
  const helpOf = (key: keyof Rulings): string => `${w.help.ruling(key)} ${changed.includes(key) ? t.changed : ''}`;
  const casting = state.creatures.filter(({ pending }) => pending);
  const form = useForm('rulings', rulings);
  const rule = (changes: Partial<Rulings>): unknown => play({ do: 'rules', rulings: changes });
  const reset = (latest: State): StepInput => ({ do: 'rules', rulings: changesTo(latest.rulings, DEFAULT_RULINGS) });
  const { refusal } = table.decide({ do: 'rules', rules: RULE_SETS.find((other) => other !== rules) }).result;
  return (
    <div className="columns">
      <div className="stack">
        <Panel title={t.ruleSet}>
          <RuleSetField
            label={t.ruleSet}
            hideLabel
            w={w}
            value={rules}
            locked={refusal !== undefined}
            onChange={(to) => play({ do: 'rules', rules: to })}
          />
          {refusal && (
            <Notice tone="warning">
              <b>{t.locked(w.list(casting.map(({ id }) => w.name.creature(id))))}</b>
              <p>{w.refusal(refusal)}</p>
              <a className="button" href={hrefOf('table')}>
                {t.underWay}
              </a>
            </Notice>
          )}
          {ruleSetOf(state).usesRulings ? <p className="hint">{t.switching}</p> : <Notice>{t.unused}</Notice>}
          <HouseRule />
        </Panel>
        <Panel title={t.figures}>
          <Figures form={form} helpOf={helpOf} />
          <a className="button quiet" href={hrefOf('table', 'balance')}>
            {t.weigh}
          </a>
        </Panel>
      </div>
      <Panel title={t.rulings}>
        {SWITCHES.map((key) => (
          <Switch
            key={key}
            label={w.name.ruling(key)}
            hint={helpOf(key)}
            value={rulings[key] === true}
            onChange={(on) => rule({ [key]: on })}
          />
        ))}
        <Select
          label={w.name.ruling('pearlOfPower')}
          hint={helpOf('pearlOfPower')}
          options={optionsOf(PEARL_RULINGS, w.name.pearlRuling)}
          value={rulings.pearlOfPower}
          onChange={(pearlOfPower) => rule({ pearlOfPower })}
        />
        {changed.length > 0 && (
          <PlayButton icon="undo" step={reset} onPlayed={form.discard}>
            {t.reset}
          </PlayButton>
        )}
      </Panel>
    </div>
  );
}
