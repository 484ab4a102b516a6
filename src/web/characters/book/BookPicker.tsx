import { type ReactNode, useMemo, useState } from 'react';
import {
  type Caster,
  type Creature,
  type KnownSpell,
  learnable,
  learningOf,
  type Spell,
  type State,
  type StepInput,
  startingList,
} from '../../../engine/index.ts';
import { commas } from '../../../text/intl.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Chip, ChipGroup } from '../../ui/chips.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { SpellSearch } from '../../ui/SpellPicker.tsx';
import { happeningLines } from '../losses.ts';
import { SPELL_LEVELS } from '../options.ts';
import { type ClassProps, Losses } from '../parts.tsx';
import { preview } from '../preview.ts';
import { latestOf } from '../saving.ts';
import { withClass } from '../sheets.ts';

interface BookPickerProps extends ClassProps {
  readonly spells: readonly Spell[];
  readonly learnt: readonly KnownSpell[];
  readonly level: number | undefined;
  readonly onClose: () => void;
}

export const bookDraft = (creature: Creature, caster: Caster): string => `book/${creature.id}/${caster.id}`;

/** However it is closed, the ticks are saved. */
export function BookPicker({ creature, caster, spells, learnt, level: first, onClose }: BookPickerProps): ReactNode {
  const { book: t, characters: words } = useWords();
  const game = useGame();
  const { w } = game;
  const play = usePlay();
  const form = useForm(bookDraft(creature, caster), caster.entry.spells);
  const start = startingList(creature, caster);
  const chosen = form.value ?? start;
  const setChosen = (ids: readonly string[]): void =>
    form.set(ids.length === start.length && ids.every((id) => start.includes(id)) ? caster.entry.spells : ids);
  const [level, setLevel] = useState(first);
  const byLevel = useMemo(() => {
    const had = new Set(learnt.filter(({ how }) => how !== 'chosen').map(({ spell }) => spell.id));
    const lists = SPELL_LEVELS.map((): Spell[] => []);
    for (const spell of spells) if (!had.has(spell.id)) lists[learnable(caster, spell)?.level ?? -1]?.push(spell);
    return lists;
  }, [spells, learnt, caster]);
  const among = useMemo(() => (level === undefined ? byLevel.flat() : (byLevel[level] ?? [])), [byLevel, level]);
  const ticked = new Set(chosen);
  const counts = byLevel.map((list) => list.filter(({ id }) => ticked.has(id)).length);
  const { kind, allowance } = learningOf(caster);
  const isOpposed = (spell: Spell): boolean => learnable(caster, spell)?.opposed === true;
  const cantrips = (byLevel[0] ?? []).filter((spell) => !isOpposed(spell) && !ticked.has(spell.id));
  const toggle = ({ id }: Spell): void =>
    setChosen(ticked.has(id) ? chosen.filter((kept) => kept !== id) : [...chosen, id]);
  const stepOn = (state: State): StepInput => {
    const { sheet } = latestOf(state, creature);
    const latest = sheet.classes?.find((entry) => entry.class === caster.id)?.spells;
    return { do: 'edit', creature: withClass(sheet, caster.id, { spells: form.onto(latest) }) };
  };
  const unticked = start.some((id) => !ticked.has(id));
  const losses = unticked ? happeningLines(preview(game, [stepOn(game.state)]).happenings, w, creature.id) : [];
  const close = async (): Promise<void> => {
    onClose();
    if (!form.dirty || (await play(stepOn))) form.discard();
  };
  return (
    <Sheet
      title={t.titles[kind]}
      size="tall"
      onClose={close}
      footer={
        <>
          <DraftNotice form={form} name={() => t.titles[kind]} />
          <Losses lines={losses} />
          <Button variant="primary" onClick={close}>
            {words.done}
          </Button>
        </>
      }
    >
      <SpellSearch
        autoFocus={first === undefined}
        among={among}
        selected={chosen}
        levelOf={(spell) => learnable(caster, spell)?.level}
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
        {kind !== 'known' && !level && cantrips.length > 0 && (
          <Button icon="plus" onClick={() => setChosen([...chosen, ...cantrips.map(({ id }) => id)])}>
            {t.allCantrips}
          </Button>
        )}
      </SpellSearch>
    </Sheet>
  );
}
