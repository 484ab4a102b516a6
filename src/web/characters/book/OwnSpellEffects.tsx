import type { ReactNode } from 'react';
import type { Operation } from '../../../engine/index.ts';
import { asDice, atCasterLevel, CONDITIONS, lastOf, ofKind } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { FormulaField } from '../../spells/FormulaField.tsx';
import { diceOf, FIRST_FORMULA, type Formula, formulaOf } from '../../spells/formula.ts';
import { Button } from '../../ui/Button.tsx';
import { Chips, Choice } from '../../ui/chips.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { BonusKindFields } from '../editor/BonusesPart.tsx';
import { optionsFrom, sortedOptions } from '../options.ts';
import type { SpellPartProps } from './own-spell.ts';

type Bonus = Extract<Operation, { kind: 'bonus' }>;

function BonusFields({ bonus, onChange }: { bonus: Bonus; onChange: (bonus: Bonus) => void }): ReactNode {
  const t = { ...useWords().editor, ...useWords().book };
  const { plus = 0 } = asDice(bonus.value);
  const base = atCasterLevel(plus, 0);
  const scaling = typeof plus === 'object' ? plus : undefined;
  const every = scaling ? (scaling.every ?? 1) : 0;
  const most = Math.abs(scaling?.max ?? scaling?.min ?? 0);
  const set = (start: number, levels: number, cap: number): void => {
    const growth = start < 0 ? { gain: -1, min: -cap || undefined } : { max: cap || undefined };
    onChange({ ...bonus, value: levels === 0 ? start : { base: start, every: levels, ...growth } });
  };
  return (
    <>
      <BonusKindFields
        to={bonus.to[0] ?? 'ac'}
        type={bonus.type}
        onChange={({ to, ...change }) => onChange({ ...bonus, ...change, to: to ? [to] : bonus.to })}
      />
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
export function EffectFields({ spell: { mechanics = [] }, onChange }: SpellPartProps): ReactNode {
  const t = useWords().book;
  const words = { ...useWords().characters, ...useWords().editor };
  const { w } = useGame();
  const dice = diceOf({ mechanics }) && formulaOf({ mechanics });
  const touch = lastOf(mechanics, 'touch')?.range;
  const bonuses = ofKind(mechanics, 'bonus');
  const conditions = lastOf(mechanics, 'condition')?.conditions ?? [];
  const replace = (old: readonly (Operation | undefined)[], next: readonly Operation[]): void =>
    onChange({ mechanics: [...mechanics.filter((one) => !old.includes(one)), ...next] });
  const setBonuses = (list: readonly Bonus[]): void => replace(bonuses, list);
  const setDice = ({ heals, ...amount }: Formula): void =>
    replace([diceOf({ mechanics })], [{ kind: heals ? 'heal' : 'damage', amount }]);
  return (
    <>
      <Disclosure title={t.dice} summary={dice && w.formula(dice)}>
        <Choice<keyof typeof t.touches>
          label={t.touch}
          options={optionsFrom(t.touches)}
          value={touch ?? 'none'}
          onChange={(kind) =>
            replace(ofKind(mechanics, 'touch'), kind === 'none' ? [] : [{ kind: 'touch', range: kind }])
          }
        />
        <Switch
          label={t.rollsDice}
          value={dice !== undefined}
          onChange={(on) => (on ? setDice(FIRST_FORMULA) : replace([diceOf({ mechanics })], []))}
        />
        {dice && <FormulaField value={dice} onChange={setDice} />}
      </Disclosure>
      <Disclosure title={t.bonuses} summary={bonuses.flatMap(({ to }) => to.map(w.name.statistic)).join(', ')}>
        {bonuses.map((bonus, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a bonus is known by its place
          <div key={index} className="panel stack">
            <BonusFields bonus={bonus} onChange={(changed) => setBonuses(bonuses.with(index, changed))} />
            <Button variant="quiet" icon="close" onClick={() => setBonuses(bonuses.toSpliced(index, 1))}>
              {words.remove}
            </Button>
          </div>
        ))}
        <Button icon="plus" onClick={() => setBonuses([...bonuses, { kind: 'bonus', to: ['ac'], value: 1 }])}>
          {words.addBonus}
        </Button>
      </Disclosure>
      <Disclosure title={t.conditions} summary={conditions.map(w.name.condition).join(', ')}>
        <Chips
          label={t.conditions}
          hideLabel
          options={sortedOptions(CONDITIONS, w.name.condition)}
          value={conditions}
          onChange={(chosen) =>
            replace(
              [lastOf(mechanics, 'condition')],
              chosen.length > 0 ? [{ kind: 'condition', conditions: chosen }] : [],
            )
          }
        />
      </Disclosure>
    </>
  );
}
