import { type ReactNode, useMemo } from 'react';
import { type Creature, type FieldsOf, spellAtTable } from '../../../engine/index.ts';
import type { Row } from '../../../text/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { itemOffers } from './offers.ts';

interface CounterOptionsProps {
  readonly creature: Creature;
  /** The Spellcraft check is still to be made. */
  readonly mayIdentify: boolean;
  readonly adjustments: Pick<FieldsOf<'counter'>, 'distanceFeet' | 'modifiers'>;
}

interface Way extends Row {
  readonly fields: FieldsOf<'counter'>;
  readonly needsIdentify?: boolean;
}

/** "What can I counter this with?", each with its chance. A tap casts it. */
export function CounterOptions({ creature, mayIdentify, adjustments }: CounterOptionsProps): ReactNode {
  const t = useWords().counterspell;
  const { state, table, spells, w } = useGame();
  const play = usePlay();
  const who = creature.id;
  const options = useMemo(() => table.decide({ do: 'counters', who }).result.counters ?? [], [table, who]);
  const own = options.map((option): Way => {
    const { how: _, rangeFeet: __, needsIdentify, ...fields } = option;
    return { ...w.counterOption(option), fields: { who, ...fields }, needsIdentify };
  });
  const onScrolls = (creature.sheet.items ?? []).flatMap((item) =>
    item.kind === 'scroll' ? (spellAtTable(state, spells, item.spell) ?? []) : [],
  );
  const scrolls = itemOffers(table, creature, [...new Set(onScrolls)]).map(({ fields }): Way => {
    return { label: w.name.spell(fields.spell), value: w.name.item(fields.item ?? '', who), fields };
  });
  const ways = [...own, ...scrolls].flatMap((way) => {
    if (way.needsIdentify) return mayIdentify ? { ...way, chance: undefined } : [];
    const { outcomes } = table.decide({ do: 'odds', counter: true, of: { ...way.fields, ...adjustments } }).result;
    return outcomes ? { ...way, chance: outcomes.countered ?? '0' } : [];
  });
  if (ways.length === 0) return <p className="muted">{t.noOption}</p>;
  return (
    <ul className="stack tight" aria-label={t.options}>
      {ways.map(({ label, value, fields, chance }) => (
        <li key={JSON.stringify(fields)}>
          <button
            type="button"
            className="rule-card gm-option"
            disabled={chance === undefined}
            onClick={() => play({ do: 'counter', ...fields, ...adjustments })}
          >
            <span className="grow">
              <span className="spell-name">{label}</span>
              <span className="hint">{value}</span>
            </span>
            {chance === undefined ? <span className="hint">{t.identifyFirst}</span> : <b>{w.percent(chance)}</b>}
          </button>
        </li>
      ))}
    </ul>
  );
}
