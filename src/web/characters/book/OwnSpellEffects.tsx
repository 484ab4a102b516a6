import type { ReactNode } from 'react';
import type { OwnSpell } from '../../../rules/schema/own-spell.ts';
import { atCasterLevel } from '../../../rules/spell/scaling.ts';
import { CONDITIONS } from '../../../rules/vocabulary.ts';
import { useGame } from '../../game/game.ts';
import { useMessages } from '../../shell/messages.ts';
import { FormulaField } from '../../spells/FormulaField.tsx';
import { FIRST_FORMULA } from '../../spells/formula.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips, Choice } from '../../ui/chips.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { BonusKindFields } from '../editor/BonusesPart.tsx';
import { editorMessages } from '../editor/messages.ts';
import { characterMessages } from '../messages.ts';
import { optionsFrom, sortedOptions } from '../options.ts';
import { bookMessages } from './messages.ts';
import type { SpellPartProps } from './own-spell.ts';

type Mechanics = NonNullable<OwnSpell['mechanics']>;
type Bonus = NonNullable<Mechanics['bonuses']>[number];

function BonusFields({ bonus, onChange }: { bonus: Bonus; onChange: (bonus: Bonus) => void }): ReactNode {
  const t = { ...useMessages(editorMessages), ...useMessages(bookMessages) };
  const base = atCasterLevel(bonus.value, 0);
  const scaling = typeof bonus.value === 'object' ? bonus.value : undefined;
  const every = scaling ? (scaling.every ?? 1) : 0;
  const most = Math.abs(scaling?.max ?? scaling?.min ?? 0);
  const set = (start: number, levels: number, cap: number): void => {
    const growth = start < 0 ? { gain: -1, min: -cap || undefined } : { max: cap || undefined };
    onChange({ ...bonus, value: levels === 0 ? start : { base: start, every: levels, ...growth } });
  };
  return (
    <>
      <BonusKindFields {...bonus} onChange={(change) => onChange({ ...bonus, ...change })} />
      <Stepper label={t.value} signed min={-99} max={99} value={base} onChange={(value) => set(value, every, most)} />
      <Stepper
        label={t.every}
        hint={t.zeroForNone}
        max={20}
        value={every}
        onChange={(value) => set(base, value, most)}
      />
      {every > 0 && (
        <Stepper
          label={t.most}
          hint={t.zeroForNone}
          max={99}
          value={most}
          onChange={(value) => set(base, every, value)}
        />
      )}
    </>
  );
}

/** What the spell does that the engine computes. */
export function EffectFields({ spell: { mechanics = {} }, onChange }: SpellPartProps): ReactNode {
  const t = useMessages(bookMessages);
  const words = { ...useMessages(characterMessages), ...useMessages(editorMessages) };
  const { w } = useGame();
  const { dice, touch, bonuses = [], conditions = [] } = mechanics;
  const change = (part: Partial<Mechanics>): void => onChange({ mechanics: { ...mechanics, ...part } });
  const setBonuses = (list: readonly Bonus[]): void => change({ bonuses: list.length > 0 ? list : undefined });
  return (
    <>
      <Disclosure title={t.dice} summary={dice && w.formula(dice)}>
        <Choice<keyof typeof t.touches>
          label={t.touch}
          options={optionsFrom(t.touches)}
          value={touch ?? 'none'}
          onChange={(kind) => change({ touch: kind === 'none' ? undefined : kind })}
        />
        <Switch
          label={t.rollsDice}
          value={dice !== undefined}
          onChange={(on) => change({ dice: on ? FIRST_FORMULA : undefined })}
        />
        {dice && <FormulaField value={dice} onChange={(formula) => change({ dice: formula })} />}
      </Disclosure>
      <Disclosure title={t.bonuses} summary={bonuses.map(({ to }) => w.name.statistic(to)).join(', ')}>
        {bonuses.map((bonus, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a bonus is known by its place
          <div key={index} className="panel stack">
            <BonusFields bonus={bonus} onChange={(changed) => setBonuses(bonuses.with(index, changed))} />
            <Button variant="quiet" icon="close" onClick={() => setBonuses(bonuses.toSpliced(index, 1))}>
              {words.remove}
            </Button>
          </div>
        ))}
        <Button icon="plus" onClick={() => setBonuses([...bonuses, { to: 'ac', value: 1 }])}>
          {words.addBonus}
        </Button>
      </Disclosure>
      <Disclosure title={t.conditions} summary={conditions.map(w.name.condition).join(', ')}>
        <Chips
          label={t.conditions}
          hideLabel
          options={sortedOptions(CONDITIONS, w.name.condition)}
          value={conditions}
          onChange={(chosen) => change({ conditions: chosen.length > 0 ? chosen : undefined })}
        />
      </Disclosure>
    </>
  );
}
