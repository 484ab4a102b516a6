import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { type Creature, castableNow, isAlive, levelFor, type Spell } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { CreaturesPicker } from '../../ui/CreaturePicker.tsx';
import { SpellPicker } from '../../ui/SpellPicker.tsx';
import { classOffer, useTableSpells } from './offers.ts';

interface PickerProps {
  readonly enemy: Creature;
  readonly targets: readonly string[];
  readonly onClose: () => void;
}

function Picker({ enemy, targets, onClose }: PickerProps): ReactNode {
  const { counterspell: t, guides: words } = useWords();
  const { table, w } = useGame();
  const play = usePlay();
  const known = useTableSpells(useCallback((spell: Spell) => levelFor(enemy, spell) !== undefined, [enemy]));
  // What it can cast at once comes first, the strongest at the top.
  const among = useMemo(() => {
    const ready = new Set(
      castableNow(table.state, enemy, known).flatMap(({ spell, cast }) => (cast.item ? [] : spell)),
    );
    const rank = (spell: Spell): number => (ready.has(spell) ? 10 : 0) + (levelFor(enemy, spell) ?? 0);
    return known.toSorted((a, b) => rank(b) - rank(a));
  }, [known, table, enemy]);
  const detailOf = (spell: Spell): string | undefined => {
    const offer = classOffer(table, enemy, spell);
    if (!offer) return t.unavailable;
    if (offer.fields.bondedObject) return w.name.component('bonded-object');
    return offer.first.length > 0 ? `${w.name.school(spell.school)} · ${words.openSlot}` : undefined;
  };
  const begin = async (spell: Spell): Promise<void> => {
    // With no way to cast it, the plain step gets the engine's reason.
    const { first = [], fields = { who: enemy.id, spell: spell.id } } = classOffer(table, enemy, spell) ?? {};
    const step = { do: 'begin', ...fields, ...(targets.length > 0 && { targets }) } as const;
    if (await play([...first, step], { show: 'toast' })) onClose();
  };
  return (
    <SpellPicker
      title={t.spellOf(w.name.creature(enemy.id))}
      among={among}
      levelOf={(spell) => levelFor(enemy, spell)}
      detailOf={detailOf}
      onPick={begin}
      onClose={onClose}
    />
  );
}

/** The enemy begins a spell, and stops short of its end. */
export function EnemySpell({ enemy }: { readonly enemy: Creature }): ReactNode {
  const t = useWords().counterspell;
  const { state } = useGame();
  const [targets, setTargets] = useState<readonly string[]>([]);
  const [picking, setPicking] = useState(false);
  const living = state.creatures.filter(isAlive);
  return (
    <>
      <CreaturesPicker label={t.targets} among={living} value={targets} onChange={setTargets} />
      <Button variant="primary" icon="search" onClick={() => setPicking(true)}>
        {t.chooseSpell}
      </Button>
      {picking && <Picker enemy={enemy} targets={targets} onClose={() => setPicking(false)} />}
    </>
  );
}
