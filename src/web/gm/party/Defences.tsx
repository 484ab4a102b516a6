import type { ReactNode } from 'react';
import { type Creature, currentDefences, SAVES, saveBonus } from '../../../engine/index.ts';
import { commas, lower } from '../../../text/intl.ts';
import { rowsOf } from '../../../text/rows.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Rows } from '../../ui/layout.tsx';

/** What stands against a blow or a spell just now, with effects and conditions counted. */
export function Defences({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().party;
  const { table, w } = useGame();
  const { ac, touchAc, cmd, resist, reductions, immune, vulnerable, evasion } = currentDefences(creature);
  const figure = (value: number | undefined): string | false => value !== undefined && w.number(value);
  const figures = rowsOf([t.ac, figure(ac)], [t.touchAc, figure(touchAc)], [t.cmd, figure(cmd)]);
  const saves = SAVES.map((save) => ({ label: t.saves[save], value: w.signed(saveBonus(creature, save)) }));
  const named = (ids: readonly string[]): string => commas(...ids.map((id) => lower(w.name.immunity(id))));
  const kinds = rowsOf(
    [t.resistance, figure(table.status(creature.id).spellResistance)],
    [t.resistances, commas(...Object.entries(resist).map(([type, amount]) => `${named([type])} ${amount}`))],
    [t.reduction, commas(...reductions.map(({ amount, bypass }) => `${amount}/${w.bypass(bypass)}`))],
    [t.immunities, named(immune)],
    [t.vulnerabilities, named(vulnerable)],
    [t.evasion, evasion && t.evasions[evasion]],
  );
  return (
    <>
      {figures.length > 0 && <Rows look="tiles" rows={[...figures, ...saves]} />}
      {kinds.length > 0 && (
        <ul className="small">
          {kinds.map(({ label, value }) => (
            <li key={label}>
              <b>{w.labelled(label, '')}</b>
              {value}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
