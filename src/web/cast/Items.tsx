import { type ReactNode, useMemo, useState } from 'react';
import {
  aidsIn,
  type Creature,
  canUsePearls,
  type Spell,
  type Status,
  type StepInput,
  spellListOf,
  spellRecallOf,
  spellsAtTable,
} from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Switch } from '../ui/fields.tsx';
import { SpellPicker } from '../ui/SpellPicker.tsx';

interface ItemsProps {
  readonly creature: Creature;
  readonly status: Status;
}

interface RegainProps {
  readonly creature: Creature;
  /** A pearl; none for spell recall. */
  readonly item: string | undefined;
  readonly onClose: () => void;
}

function RegainSheet({ creature, item, onClose }: RegainProps): ReactNode {
  const t = useWords().cast;
  const { state, spells, table, w } = useGame();
  const play = usePlay();
  const [swaps, setSwaps] = useState(false);
  const [given, setGiven] = useState<Spell>();
  const entries = useMemo(() => spellListOf(state, creature, spellsAtTable(state, spells)), [state, creature, spells]);
  const levelOf = (spell: Spell): number | undefined => entries.find((entry) => entry.spell === spell)?.level;

  const stepOf = (spell: Spell): StepInput =>
    ({ do: 'regain', who: creature.id, item, spell: (given ?? spell).id, instead: given && spell.id }) as const;
  const known = new Set(entries.filter(({ fields }) => fields.as).map(({ spell }) => spell));
  const offered = [...known]
    .filter((spell) => !table.decide(stepOf(spell)).result.refusal)
    .sort(
      (a, b) => (levelOf(b) ?? 0) - (levelOf(a) ?? 0) || w.name.spell(a.id).localeCompare(w.name.spell(b.id), w.lang),
    );
  const pick = async (spell: Spell): Promise<void> => {
    if (swaps && !given) setGiven(spell);
    else if (await play(stepOf(spell))) onClose();
  };
  return (
    <SpellPicker
      title={given ? t.swapFor : t.regainWhich}
      autoFocus={false}
      among={offered}
      levelOf={levelOf}
      onPick={pick}
      onClose={onClose}
    >
      {offered.length === 0 && <p className="hint">{t.nothingToRegain}</p>}
      {!item && !given && spellRecallOf(state, creature)?.swaps && (
        <Switch label={t.swap} value={swaps} onChange={setSwaps} />
      )}
    </SpellPicker>
  );
}

export default function Items({ creature, status }: ItemsProps): ReactNode {
  const t = useWords().cast;
  const { state, w } = useGame();
  const play = usePlay();
  const [regaining, setRegaining] = useState<{ item?: string }>();
  const who = creature.id;
  return (
    <>
      <ul className="divided">
        {aidsIn(status).map(({ id, kind, left, uses }) => {
          const name = w.name.item(id, who);
          const action = kind === 'pearl' ? t.regain : t.use;
          const useless = kind === 'pearl' && !canUsePearls(creature);
          return (
            <li key={id} className="row nowrap">
              <span className="grow">
                {name}
                <span className="hint">{left === null ? t.atWill : `${left}/${uses}`}</span>
                {useless && <span className="hint">{t.pearlUseless}</span>}
              </span>
              {!useless && (
                <Button
                  aria-label={w.labelled(action, name)}
                  disabled={left === 0}
                  onClick={() => (kind === 'pearl' ? setRegaining({ item: id }) : play({ do: 'use', who, item: id }))}
                >
                  {action}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {spellRecallOf(state, creature) && <Button onClick={() => setRegaining({})}>{t.spellRecall}</Button>}
      {regaining && <RegainSheet creature={creature} item={regaining.item} onClose={() => setRegaining(undefined)} />}
    </>
  );
}
