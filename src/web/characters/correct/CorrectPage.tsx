import { type ReactNode, useState } from 'react';
import { buildOf } from '../../../rules/creature/build.ts';
import { itemStatus } from '../../../rules/items/uses.ts';
import { COMPONENTS_AT_HAND } from '../../../rules/schema/fields.ts';
import type { Creature } from '../../../rules/state/state.ts';
import { CONDITIONS } from '../../../rules/vocabulary.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips } from '../../ui/chips.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Disclosure, Panel } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { optionsOf, sortedOptions } from '../options.ts';
import { ActionBar } from '../parts.tsx';
import { correctMessages } from './messages.ts';
import { type CorrectionProps, SlotCorrections } from './SlotCorrections.tsx';
import { type Changes, correctingSteps, itemKey, standingOf } from './standing.ts';

const BOUNDS = {
  fatigue: { max: 999, step: 0.5 },
  sleepDebt: { max: 9999 },
  negativeLevels: { max: 200 },
  permanentNegativeLevels: { max: 200 },
  conDrain: { max: 100 },
};

function Figure({ figure, standing, onChange }: CorrectionProps & { figure: keyof typeof BOUNDS }): ReactNode {
  const label = useMessages(correctMessages)[figure];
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
  const t = useMessages(correctMessages);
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
          value={standing[itemKey(item.id)] ?? 0}
          onChange={(left) => onChange({ [itemKey(item.id)]: left })}
        />
      ))}
    </Panel>
  );
}

function Body(props: CorrectionProps): ReactNode {
  const { creature, standing, onChange } = props;
  const t = useMessages(correctMessages);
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

export function CorrectPage({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useMessages(correctMessages);
  const { state, w } = useGame();
  const play = usePlay();
  // Copies go by their place, so changes are dropped once the slots have moved.
  const [draft, setDraft] = useState<{ of: Creature['slots']; changes: Changes }>();
  const changes = draft?.of === creature.slots ? draft.changes : {};
  const props: CorrectionProps = {
    creature,
    standing: Object.assign(standingOf(creature), changes),
    onChange: (change) => setDraft({ of: creature.slots, changes: { ...changes, ...change } }),
  };
  const steps = correctingSteps(creature, changes);
  const apply = async (): Promise<void> => {
    setDraft(undefined);
    if (!(await play(steps, { message: t.applied(w.name.creature(creature.id)) }))) setDraft(draft);
  };
  return (
    <>
      <p className="muted small">{t.intro}</p>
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
      {steps.length > 0 && (
        <ActionBar summary={t.pending} onCancel={() => setDraft(undefined)}>
          <Button variant="primary" onClick={apply}>
            {t.apply}
          </Button>
        </ActionBar>
      )}
    </>
  );
}
