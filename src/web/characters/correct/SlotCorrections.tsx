import type { ReactNode } from 'react';
import type { Caster, Creature } from '../../../engine/index.ts';
import { isAtWill, openSlots } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Choice } from '../../ui/chips.tsx';
import { Disclosure, Panel } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { optionsFrom, SPELL_LEVELS } from '../options.ts';
import { type Changes, copiesOf, POOLS, type Standing, spentKey } from './standing.ts';

export interface CorrectionProps {
  readonly creature: Creature;
  readonly standing: Standing;
  readonly onChange: (change: Changes) => void;
}

function LevelCorrections(props: CorrectionProps & { readonly caster: Caster; readonly level: number }): ReactNode {
  const { creature, caster, level, standing, onChange } = props;
  const t = useWords().correct;
  const words = useWords().characters;
  const { w } = useGame();
  const title = words.levelTitle(level);
  const held = copiesOf(creature, caster.id);
  const staying = held.filter(({ key }) => standing[key] !== 'open').map(({ use }) => use);
  const copies = held.filter(({ use }) => use.level === level);
  const pools = POOLS.flatMap((pool) => {
    const key = spentKey(caster.id, level, pool);
    const room = isAtWill(caster, level) ? 0 : openSlots(caster, staying, pool, level);
    return room > 0 ? { pool, key, room, left: Math.max(0, room - (standing[key] ?? 0)) } : [];
  });
  const steppers = (plain: string): ReactNode =>
    pools.map(({ pool, key, room, left }) => (
      <Stepper
        key={pool}
        label={pool === 'special' ? w.labelled(title, t.specialLeft) : plain}
        hint={t.outOf(room)}
        max={room}
        value={left}
        onChange={(wanted) => onChange({ [key]: room - wanted })}
      />
    ));
  if (copies.length === 0) return steppers(title);
  // An arcanist's slots are apart from her list, and are what play changes.
  const flexible = caster.rules.casting === 'flexible';
  const options = optionsFrom(t.states).filter(
    ({ value }) => value !== 'spent' || !(isAtWill(caster, level) || flexible),
  );
  return (
    <>
      {flexible && steppers(title)}
      <Disclosure
        title={flexible ? w.labelled(title, t.list) : title}
        summary={t.ready(copies.filter(({ key }) => standing[key] === 'ready').length)}
      >
        {copies.map(({ entry, key }) => (
          <Choice
            key={key}
            label={w.prepared({ ...entry, slotLevel: undefined })}
            options={options}
            value={standing[key]}
            onChange={(state) => onChange({ [key]: state })}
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
  if (![...caster.slots.class, ...caster.slots.special].some(Boolean)) return null;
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
