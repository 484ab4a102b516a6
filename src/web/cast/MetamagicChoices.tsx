import type { ReactNode } from 'react';
import { ELEMENTS, metamagicChoices } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Chips, Choice } from '../ui/chips.tsx';
import { Switch } from '../ui/fields.tsx';
import type { AimProps } from './AimFields.tsx';

/** What Elemental Spell, Selective Spell and their like leave to the caster. */
export function MetamagicChoices({ casting, aim, change }: AimProps): ReactNode {
  const t = useWords().castOptions;
  const { w } = useGame();
  const { targets = [] } = aim;
  const open = metamagicChoices(casting?.spell);
  return (
    <>
      {open.energy && (
        <Choice
          label={t.energy}
          look="chips"
          options={ELEMENTS.map((value) => ({ value, label: w.name.damageType(value) }))}
          value={aim.energy}
          onChange={(energy) => change({ energy })}
        />
      )}
      {(['split', 'mental'] as const).map(
        (flag) =>
          open[flag] && (
            <Switch
              key={flag}
              label={t[flag]}
              value={aim[flag]}
              onChange={(on) => change({ [flag]: on || undefined })}
            />
          ),
      )}
      {(['excluded', 'focused'] as const).map(
        (flag) =>
          open[flag] && (
            <Chips
              key={flag}
              label={t[flag]}
              hint={targets.length === 0 && t.targetsFirst}
              options={targets.map(({ id }) => ({ value: id, label: w.name.creature(id) }))}
              value={targets.flatMap((target) => (target[flag] ? target.id : []))}
              onChange={(ids) =>
                change({
                  targets: targets.map((target) => ({ ...target, [flag]: ids.includes(target.id) || undefined })),
                })
              }
            />
          ),
      )}
    </>
  );
}
