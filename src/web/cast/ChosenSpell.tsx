import { type ReactNode, useMemo, useState } from 'react';
import { type Spell, spellsWardedBy } from '../../engine/index.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { ChipGroup } from '../ui/chips.tsx';
import { SpellPicker } from '../ui/SpellPicker.tsx';

interface ChosenSpellProps {
  readonly spell: Spell;
  readonly value: string | undefined;
  readonly onChange: (id: string) => void;
}

/** The spell that a ward such as *spell immunity* keeps off. */
export function ChosenSpell({ spell, value, onChange }: ChosenSpellProps): ReactNode {
  const t = useWords().castOptions;
  const { state, spells, w } = useGame();
  const [picking, setPicking] = useState(false);
  const among = useMemo(
    () =>
      spellsWardedBy(state, spells, spell).sort((a, b) => w.name.spell(a.id).localeCompare(w.name.spell(b.id), w.lang)),
    [state, spells, spell, w],
  );
  if (among.length === 0) return null;
  const pick = ({ id }: Spell): void => {
    onChange(id);
    setPicking(false);
  };
  return (
    <ChipGroup label={t.chosenSpell}>
      <Button icon="search" aria-haspopup="dialog" onClick={() => setPicking(true)}>
        {value ? w.name.spell(value) : t.chooseSpell}
      </Button>
      {picking && <SpellPicker title={t.chosenSpell} among={among} onPick={pick} onClose={() => setPicking(false)} />}
    </ChipGroup>
  );
}
