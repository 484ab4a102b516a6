import type { ReactNode } from 'react';
import { type Caster, ruleSetOf, sheetFigures, spellCounts } from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Lines, Notice } from '../../ui/layout.tsx';
import { SPELL_LEVELS } from '../options.ts';
import type { ClassProps } from '../parts.tsx';
import { reachText } from './sheet-rows.ts';
import './figures.css';

const TOTALS = ['total', 'known', 'toPrepare'];

/** Spells per day and their terms, and spells known, by spell level. */
function SlotTable({ caster }: { readonly caster: Caster }): ReactNode {
  const t = useWords().figures;
  const { state, w } = useGame();
  const rows = spellCounts(state, caster);
  const levels = SPELL_LEVELS.filter((level) => rows.some(({ counts }) => counts[level]));
  if (levels.length === 0) return null;
  const labels = { ...t, ...t.special, ability: w.name.abilityShort(caster.rules.ability) };
  return (
    <table className="data-table slot-table">
      <caption>{ruleSetOf(state).usesSlots ? t.slots : t.spellsKnown}</caption>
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
        {rows.map(({ kind, counts }) => {
          const term = kind !== 'fromClass' && !TOTALS.includes(kind);
          return (
            <tr key={kind} className={term ? 'term' : TOTALS.includes(kind) ? 'total' : undefined}>
              <th scope="row">{term ? `+ ${labels[kind]}` : labels[kind]}</th>
              {levels.map((at) => (
                <td key={at}>{term ? (counts[at] ? w.number(counts[at]) : '') : (counts[at] ?? '–')}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface ClassFiguresProps extends ClassProps {
  /** That of the table where the creature is, which may be a preview. */
  readonly w: Wording;
}

/** All that the rules derive for one casting class, each figure with its terms. */
export function ClassFigures({ creature, caster, w }: ClassFiguresProps): ReactNode {
  const t = useWords().figures;
  const { state, spells } = useGame();
  if (caster.maxSpellLevel < 0) return <p className="muted">{t.noSpellsYet}</p>;
  const { figures, armorFailure, levelOutOfReach: outOfReach } = sheetFigures(creature, caster, spells);
  const terms = figures.map(({ figure, terms, scope }) => ({
    ...w.terms(w.name.statistic(figure), terms, figure === 'casterLevel' || figure === 'saveDc' ? 'plain' : 'signed'),
    reach: scope && reachText(scope, w),
    plus: figure === 'saveDc' && t.plusLevel,
  }));
  if (armorFailure.length > 0)
    terms.push({ ...w.terms(w.name.check('armor'), armorFailure, 'percent'), reach: undefined, plus: false });
  return (
    <>
      <dl className="character-figures divided">
        {terms.map(({ label, reach, total, plus, parts, apart }) => (
          <div key={`${label} ${reach}`}>
            <dt>
              {label}
              {reach && <span className="muted small"> ({reach})</span>}
            </dt>
            <dd className="figure">
              {total}
              {plus && <small> {plus}</small>}
            </dd>
            <dd>
              <Lines lines={[parts.join(', '), ...apart]} className="hint" />
            </dd>
          </div>
        ))}
        {!ruleSetOf(state).usesSlots && (
          <div>
            <dt>{t.highest}</dt>
            <dd className="figure">{caster.maxSpellLevel}</dd>
          </div>
        )}
      </dl>
      <SlotTable caster={caster} />
      {outOfReach !== undefined && (
        <Notice tone="warning">{t.tooLow(w.name.ability(caster.rules.ability), caster.score, outOfReach)}</Notice>
      )}
    </>
  );
}
