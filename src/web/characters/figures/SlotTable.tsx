import type { ReactNode } from 'react';
import { bonusSpells, type Caster, modifierOf, spellsKnownOf } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { SPELL_LEVELS } from '../options.ts';

interface Line {
  readonly label: string;
  readonly cells: readonly (number | null)[];
  readonly look?: 'term' | 'total';
}

function specialKind(caster: Caster): 'school' | 'domain' | 'spirit' {
  return caster.school ? 'school' : caster.domains.length > 0 ? 'domain' : 'spirit';
}

/** Spells per day and their terms, and spells known, by spell level. */
export function SlotTable({ caster }: { readonly caster: Caster }): ReactNode {
  const t = useWords().figures;
  const { state, w } = useGame();
  const { rules, slots, entry } = caster;
  const bonus = slots.class.map((count, level) => (count === null ? 0 : bonusSpells(modifierOf(caster.score), level)));
  const daily: Line[] = [
    { label: t.fromClass, cells: rules.slots[Math.min(caster.classLevel, rules.slots.length) - 1] ?? [] },
    { label: w.name.abilityShort(rules.ability), cells: bonus, look: 'term' },
    { label: t.printed, cells: entry.printedDifference?.slots ?? [], look: 'term' },
    { label: t.total, cells: slots.class, look: 'total' },
    { label: t.special[specialKind(caster)], cells: slots.special, look: 'term' },
  ];
  const standard = state.rules === 'standard';
  const flexible = rules.casting === 'flexible';
  const known: Line = { label: flexible ? t.toPrepare : t.known, cells: spellsKnownOf(caster), look: 'total' };
  const lines = [...(standard ? daily : []), ...(standard || !flexible ? [known] : [])].filter(({ cells }) =>
    cells.some(Boolean),
  );
  const levels = SPELL_LEVELS.filter((level) => lines.some(({ cells }) => cells[level]));
  if (levels.length === 0) return null;
  const cell = ({ cells, look }: Line, level: number): string => {
    const count = cells[level] ?? null;
    if (look === 'term') return count ? w.number(count) : '';
    return count === null ? '–' : String(count);
  };
  return (
    <table className="data-table slot-table">
      <caption>{standard ? t.slots : t.spellsKnown}</caption>
      <thead>
        <tr>
          <th scope="col">{t.spellLevel}</th>
          {levels.map((level) => (
            <th key={level} scope="col">
              {level}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.label} className={line.look}>
            <th scope="row">{line.look === 'term' ? `+ ${line.label}` : line.label}</th>
            {levels.map((level) => (
              <td key={level}>{cell(line, level)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
