import { type ReactNode, useState } from 'react';
import type { Spell } from '../../../rules/spell/spell.ts';
import type { Creature } from '../../../rules/state/state.ts';
import { useGame } from '../../game/game.ts';
import { gameMessages } from '../../game/messages.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Chip, ChipGroup } from '../../ui/chips.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { SpellPicker } from '../../ui/SpellPicker.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { firstDie, modifierOn } from '../forecast.ts';
import { gmMessages } from '../words.ts';
import { bookMessages } from './book-words.ts';
import { levelFor } from './offers.ts';

/** Only the spells that the reader already knows matter in another's book, so only those are offered. */
export function BorrowForm({ creature, known }: { creature: Creature; known: readonly Spell[] }): ReactNode {
  const t = useMessages(bookMessages);
  const words = { ...useMessages(gmMessages), ...useMessages(gameMessages) };
  const { table, w } = useGame();
  const play = usePlay();
  const [book, setBook] = useState(creature.book.deciphered.at(-1)?.[0] ?? '');
  const [spells, setSpells] = useState(creature.book.deciphered.flatMap(([name, id]) => (name === book ? id : [])));
  const [readMagic, setReadMagic] = useState(true);
  const [modifier, setModifier] = useState(0);
  const [picking, setPicking] = useState(false);
  const isFilled = book.trim() !== '' && spells.length > 0;
  const modifiers = modifierOn(['decipher', 'study'], modifier);
  const step = { do: 'borrow', who: creature.id, book, spells, readMagic, ...modifiers } as const;
  const die = isFilled && firstDie(table, step);
  const close = (): void => setPicking(false);
  return (
    <div className="stack">
      <h3>{t.borrow}</h3>
      <TextField
        label={t.book}
        hint={t.bookHelp}
        placeholder={t.bookExample}
        maxLength={200}
        value={book}
        onChange={setBook}
      />
      <ChipGroup label={t.spells} hint={t.chosen(spells.length)}>
        <Chip
          selected={spells.length === known.length}
          onChange={(all) => setSpells(all ? known.map(({ id }) => id) : [])}
        >
          {t.allKnown}
        </Chip>
        <Button onClick={() => setPicking(true)}>{t.choose}</Button>
      </ChipGroup>
      <Switch label={t.readMagic} value={readMagic} onChange={setReadMagic} />
      <Stepper label={words.modifier} signed min={-100} max={100} value={modifier} onChange={setModifier} />
      {die && <p className="hint">{w.nextDie(die)}</p>}
      <Button
        variant="primary"
        icon="book"
        disabled={!isFilled}
        onClick={async () => (await play(step)) && setModifier(0)}
      >
        {t.study}
      </Button>
      {picking && (
        <SpellPicker
          title={t.spells}
          among={known}
          levelOf={(spell) => levelFor(creature, spell)}
          selected={spells}
          onPick={({ id }) => setSpells(spells.includes(id) ? spells.filter((other) => other !== id) : [...spells, id])}
          footer={
            <Button variant="primary" onClick={close}>
              {words.done} ({spells.length})
            </Button>
          }
          onClose={close}
        />
      )}
    </div>
  );
}
