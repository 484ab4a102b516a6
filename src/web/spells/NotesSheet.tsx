import { type ReactNode, useState } from 'react';
import type { Spell } from '../../rules/spell/spell.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useMessages } from '../shell/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Switch, TextField } from '../ui/fields.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { FIRST_FORMULA, type Formula, FormulaField } from './FormulaField.tsx';
import { spellMessages } from './messages.ts';

function printedFormula({ mechanics }: Spell): Formula {
  if (!mechanics?.dice) return FIRST_FORMULA;
  const { count, sides, plus, heals } = mechanics.dice;
  return { count, sides, plus, heals };
}

export function NotesSheet({ spell, onClose }: { readonly spell: Spell; onClose(): void }): ReactNode {
  const t = useMessages(spellMessages);
  const { state, w } = useGame();
  const play = usePlay();
  const note = state.notes.find((noted) => noted.spell === spell.id);
  const [text, setText] = useState(note?.text ?? '');
  const [formula, setFormula] = useState<Formula | undefined>(note?.formula);
  const save = async (): Promise<void> => {
    if (await play({ do: 'note', spell: spell.id, text: text.trim() || undefined, formula })) onClose();
  };
  return (
    <Sheet
      title={t.editNotes}
      subtitle={w.name.spell(spell.id)}
      onClose={onClose}
      onSubmit={save}
      footer={
        <Button type="submit" variant="primary">
          {t.save}
        </Button>
      }
    >
      <TextField label={t.notes} hint={t.notesHint} rows={5} maxLength={10_000} value={text} onChange={setText} />
      <Switch
        label={t.ownFormula}
        hint={t.ownFormulaHint}
        value={formula !== undefined}
        onChange={(on) => setFormula(on ? printedFormula(spell) : undefined)}
      />
      {formula && <FormulaField value={formula} onChange={setFormula} />}
    </Sheet>
  );
}
