import { type ReactNode, useState } from 'react';
import { type Creature, levelFor, type Spell } from '../../../engine/index.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { useForm } from '../../drafts/form.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Chip, ChipGroup } from '../../ui/chips.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/layout.tsx';
import { SpellPicker } from '../../ui/SpellPicker.tsx';
import { bindingsOf } from '../forms.ts';
import { PlayButton } from '../PlayButton.tsx';
import { ModifierField, modifiersOf } from './ModifierField.tsx';

/** Only the spells that the reader already knows matter in another's book, so only those are offered. */
export function BorrowForm({ creature, known }: { creature: Creature; known: readonly Spell[] }): ReactNode {
  const { bookGuide: t, game } = useWords();
  const { table, w } = useGame();
  const { deciphered } = creature.book;
  const last = deciphered.at(-1)?.[0] ?? '';
  const form = useForm(`borrow/${creature.id}`, {
    book: last,
    spells: deciphered.flatMap(([name, id]) => (name === last ? id : [])),
    readMagic: true,
    modifier: 0,
  });
  const { book, readMagic, modifier } = form.value;
  const spells = form.value.spells.filter((id) => known.some((spell) => spell.id === id));
  const bind = bindingsOf(form);
  const setSpells = bind('spells').onChange;
  const [picking, setPicking] = useState(false);
  const isFilled = book.trim() !== '' && spells.length > 0;
  const modifiers = modifiersOf({ decipher: modifier, study: modifier });
  const step = { do: 'borrow', who: creature.id, book, spells, readMagic, ...modifiers } as const;
  const { next: die, refusal } = isFilled ? table.decide({ ...step, ask: true }).result : {};
  // The spells that resisted deciphering are still in that book, for another day.
  const keepBook = (): void => form.set({ ...form.value, book: book.trim(), modifier: 0 });
  const close = (): void => setPicking(false);
  return (
    <div className="stack">
      <h3>{t.borrow}</h3>
      <DraftNotice form={form} name={([key]) => (key === 'book' ? t.book : t.spells)} />
      <TextField label={t.book} hint={t.bookHelp} placeholder={t.bookExample} maxLength={200} {...bind('book')} />
      <ChipGroup label={t.spells} hint={t.chosen(spells.length)}>
        <Chip
          selected={spells.length === known.length}
          onChange={(all) => setSpells(all ? known.map(({ id }) => id) : [])}
        >
          {t.allKnown}
        </Chip>
        <Button onClick={() => setPicking(true)}>{t.choose}</Button>
      </ChipGroup>
      <Switch label={t.readMagic} {...bind('readMagic')} />
      <ModifierField {...bind('modifier')} />
      {die && <p className="hint">{w.nextDie(die)}</p>}
      {refusal && <Notice tone="warning">{w.refusal(refusal)}</Notice>}
      <PlayButton variant="primary" icon="book" step={isFilled && !refusal && step} onPlayed={keepBook}>
        {t.study}
      </PlayButton>
      {picking && (
        <SpellPicker
          title={t.spells}
          among={known}
          levelOf={(spell) => levelFor(creature, spell)}
          selected={spells}
          onPick={({ id }) => setSpells(spells.includes(id) ? spells.filter((other) => other !== id) : [...spells, id])}
          footer={
            <Button variant="primary" onClick={close}>
              {game.done} ({spells.length})
            </Button>
          }
          onClose={close}
        />
      )}
    </div>
  );
}
