import { type ReactNode, useMemo, useState } from 'react';
import type { Caster } from '../../../rules/creature/casters.ts';
import { listLevel } from '../../../rules/creature/knowledge.ts';
import type { Spell } from '../../../rules/spell/spell.ts';
import { commas } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Chip, ChipGroup } from '../../ui/chips.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { SpellSearch } from '../../ui/SpellPicker.tsx';
import { characterMessages } from '../messages.ts';
import { SPELL_LEVELS } from '../options.ts';
import { allowanceOf, bookKind, type Learnt } from './learning.ts';
import { bookMessages } from './messages.ts';

interface BookPickerProps {
  readonly caster: Caster;
  readonly spells: readonly Spell[];
  readonly learnt: readonly Learnt[];
  readonly start: readonly string[];
  readonly level: number | undefined;
  /** However it is closed, the ticks are kept. */
  readonly onClose: (chosen: readonly string[]) => void;
}

export function BookPicker({ caster, spells, learnt, start, level: first, onClose }: BookPickerProps): ReactNode {
  const t = useMessages(bookMessages);
  const words = useMessages(characterMessages);
  const { w } = useGame();
  const [chosen, setChosen] = useState(start);
  const [level, setLevel] = useState(first);
  const byLevel = useMemo(() => {
    const had = new Set(learnt.filter(({ how }) => how !== 'chosen').map(({ spell }) => spell.id));
    const lists = SPELL_LEVELS.map((): Spell[] => []);
    for (const spell of spells) if (!had.has(spell.id)) lists[listLevel(caster.rules, spell) ?? -1]?.push(spell);
    return lists;
  }, [spells, learnt, caster]);
  const among = useMemo(() => (level === undefined ? byLevel.flat() : (byLevel[level] ?? [])), [byLevel, level]);
  const ticked = new Set(chosen);
  const counts = byLevel.map((list) => list.filter(({ id }) => ticked.has(id)).length);
  const allowance = allowanceOf(caster);
  const isOpposed = (spell: Spell): boolean => caster.opposed.includes(spell.school);
  const cantrips = (byLevel[0] ?? []).filter((spell) => !isOpposed(spell) && !ticked.has(spell.id));
  const toggle = ({ id }: Spell): void =>
    setChosen(ticked.has(id) ? chosen.filter((kept) => kept !== id) : [...chosen, id]);
  const close = (): void => onClose(chosen);
  return (
    <Sheet
      title={t.titles[bookKind(caster)]}
      size="tall"
      onClose={close}
      footer={
        <Button variant="primary" onClick={close}>
          {words.done}
        </Button>
      }
    >
      <SpellSearch
        autoFocus={first === undefined}
        among={among}
        selected={chosen}
        levelOf={(spell) => listLevel(caster.rules, spell)}
        detailOf={(spell) => commas(w.name.school(spell.school), isOpposed(spell) && t.opposed)}
        onPick={toggle}
      >
        <ChipGroup label={words.spellLevel} hideLabel className="character-strip">
          <Chip selected={level === undefined} onChange={() => setLevel(undefined)}>
            {t.allLevels}
          </Chip>
          {SPELL_LEVELS.filter((at) => byLevel[at]?.length && (at <= caster.maxSpellLevel || counts[at])).map((at) => (
            <Chip key={at} selected={level === at} onChange={() => setLevel(at)}>
              <b>{words.levelShort(at)}</b> ({[counts[at], ...(allowance[at] ? [allowance[at]] : [])].join('/')})
            </Chip>
          ))}
        </ChipGroup>
        {caster.rules.book && !level && cantrips.length > 0 && (
          <Button icon="plus" onClick={() => setChosen([...chosen, ...cantrips.map(({ id }) => id)])}>
            {t.allCantrips}
          </Button>
        )}
      </SpellSearch>
    </Sheet>
  );
}
