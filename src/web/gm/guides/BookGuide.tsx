import { type ReactNode, useCallback, useMemo } from 'react';
import {
  bookClassOf,
  type Creature,
  isAlive,
  levelFor,
  ruleSetOf,
  type Spell,
  spellChances,
} from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { CreaturePicker } from '../../ui/CreaturePicker.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Notice, Rows } from '../../ui/layout.tsx';
import { chosenAmong, useChosen } from '../chosen.ts';
import { BorrowForm } from './BorrowForm.tsx';
import { useTableSpells } from './offers.ts';

const MOST_NAMED = 8;

function Forgetting({ creature, known }: { creature: Creature; known: readonly Spell[] }): ReactNode {
  const t = useWords().bookGuide;
  const { state, spells, w } = useGame();
  const chances = spellChances(state, { who: creature.id, as: bookClassOf(creature) }, known, spells);
  const byRisk = new Map<string, string[]>();
  for (const [place, { id }] of known.entries()) {
    const risk = chances[place]?.forgotten;
    if (risk) byRisk.set(risk, [...(byRisk.get(risk) ?? []), w.name.spell(id)]);
  }
  if (byRisk.size === 0) return <Notice tone="good">{t.noRisk}</Notice>;
  const listed = (names: string[]): string =>
    names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? `… (${t.chosen(names.length)})` : '');
  const rows = [...byRisk].map(([risk, names]) => ({ label: w.percent(risk), value: listed(names) }));
  return (
    <div className="gm-risks">
      <h3>{t.risk}</h3>
      <Rows rows={rows} />
    </div>
  );
}

function Book({ creature, children }: { readonly creature: Creature; readonly children: ReactNode }): ReactNode {
  const t = useWords().bookGuide;
  const { state, w } = useGame();
  const play = usePlay();
  const levelOf = useCallback((spell: Spell) => levelFor(creature, spell, bookClassOf(creature)) ?? 0, [creature]);
  const inBook = useTableSpells(levelOf);
  const known = useMemo(() => inBook.toSorted((a, b) => levelOf(b) - levelOf(a)), [inBook, levelOf]);
  const { lostAt } = creature.book;
  const { usesRecall } = ruleSetOf(state);
  return (
    <div className="columns">
      <div className="stack">
        {children}
        <Switch
          label={t.atHand}
          hint={lostAt !== null && (lostAt < state.clock ? t.lostFor(w.duration(state.clock - lostAt)) : t.justLost)}
          value={lostAt === null}
          onChange={(spellbook) => play({ do: 'set', who: creature.id, spellbook })}
        />
        {lostAt !== null && usesRecall && <Forgetting creature={creature} known={known} />}
        {lostAt !== null && !usesRecall && (
          <Notice tone="warning">
            <p>{t.standard}</p>
            <p className="small">{t.slotlessOnly}</p>
          </Notice>
        )}
      </div>
      {lostAt !== null && usesRecall && <BorrowForm key={creature.id} creature={creature} known={known} />}
    </div>
  );
}

export function BookGuide(): ReactNode {
  const t = useWords().bookGuide;
  const { state } = useGame();
  const readers = state.creatures.filter((one) => isAlive(one) && bookClassOf(one));
  const [who, setWho] = useChosen(chosenAmong(readers, undefined, ({ book }) => book.lostAt !== null)?.id);
  const creature = readers.find(({ id }) => id === who);
  const picker = <CreaturePicker label={t.who} among={readers} value={who} onChange={setWho} />;
  if (readers.length === 0) return <p className="empty">{t.nobody}</p>;
  return creature ? <Book creature={creature}>{picker}</Book> : picker;
}
