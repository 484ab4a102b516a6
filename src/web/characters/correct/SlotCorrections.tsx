import type { ReactNode } from 'react';
import { type Caster, type Creature, preparedCopies, spendableSlots } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Choice } from '../../ui/chips.tsx';
import { Disclosure, Panel } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { optionsFrom, SPELL_LEVELS } from '../options.ts';
import { type Changes, type Correctable, copyKey, spentKey } from './corrections.ts';

export interface CorrectionProps {
  readonly creature: Creature;
  readonly values: Correctable;
  readonly onChange: (change: Changes) => void;
}

function LevelCorrections(props: CorrectionProps & { readonly caster: Caster; readonly level: number }): ReactNode {
  const { creature, caster, level, values, onChange } = props;
  const { correct: t, characters: words } = useWords();
  const { w } = useGame();
  const title = words.levelTitle(level);
  const held = preparedCopies(creature, caster);
  const emptied = held.filter((copy) => values[copyKey(copy)] === 'open').map(({ id }) => id);
  const copies = held.filter((copy) => copy.level === level);
  const pools = spendableSlots(creature, caster, emptied)
    .filter((group) => group.level === level && !group.reusable && group.open > 0)
    .map((group) => ({ pool: group.pool, room: group.open, key: spentKey(caster.id, group) }));
  const steppers = (plain: string): ReactNode =>
    pools.map(({ pool, key, room }) => (
      <Stepper
        key={pool}
        label={pool === 'special' ? w.labelled(title, t.specialLeft) : plain}
        hint={t.outOf(room)}
        max={room}
        value={Math.max(0, room - (values[key] ?? 0))}
        onChange={(wanted) => onChange({ [key]: room - wanted })}
      />
    ));
  if (copies.length === 0) return steppers(title);
  // An arcanist's slots are apart from her list, and are what play changes.
  const flexible = copies[0]?.pool === 'list';
  const options = optionsFrom(t.states).filter(({ value }) => value !== 'spent' || !copies[0]?.reusable);
  return (
    <>
      {flexible && steppers(title)}
      <Disclosure
        title={flexible ? w.labelled(title, t.list) : title}
        summary={t.ready(copies.filter((copy) => values[copyKey(copy)] === 'ready').length)}
      >
        {copies.map((copy) => (
          <Choice
            key={copy.id}
            label={w.prepared({ ...copy.entry, slotLevel: undefined })}
            options={options}
            value={values[copyKey(copy)]}
            onChange={(state) => onChange({ [copyKey(copy)]: state })}
          />
        ))}
        {!flexible && steppers(t.left)}
      </Disclosure>
    </>
  );
}

export function SlotCorrections(props: CorrectionProps & { readonly caster: Caster }): ReactNode {
  const t = useWords().correct;
  const { w } = useGame();
  const { caster } = props;
  if (spendableSlots(props.creature, caster).length === 0) return null;
  return (
    <Panel title={t.slotsOf(w.name.class(caster.id))}>
      <div className="character-corrections">
        {SPELL_LEVELS.map((level) => (
          <LevelCorrections key={level} level={level} {...props} />
        ))}
      </div>
    </Panel>
  );
}
