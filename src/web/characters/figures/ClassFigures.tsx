import type { ReactNode } from 'react';
import type { Caster, Creature } from '../../../engine/index.ts';
import { profileOf } from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Lines, Notice } from '../../ui/layout.tsx';
import { classTerms, levelOutOfReach } from './class-terms.ts';
import { SlotTable } from './SlotTable.tsx';
import './figures.css';

interface ClassFiguresProps {
  readonly creature: Creature;
  readonly caster: Caster;
  /** That of the table where the creature is, which may be a preview. */
  readonly w: Wording;
}

/** All that the rules derive for one casting class, each figure with its terms. */
export function ClassFigures({ creature, caster, w }: ClassFiguresProps): ReactNode {
  const t = useWords().figures;
  const { state, spells } = useGame();
  if (caster.maxSpellLevel < 0) return <p className="muted">{t.noSpellsYet}</p>;
  const terms = classTerms(profileOf(creature), caster, w, (id) => spells.get(id));
  const outOfReach = levelOutOfReach(caster);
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
        {state.rules === 'slotless' && (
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
