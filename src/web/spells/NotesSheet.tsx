import type { ReactNode } from 'react';
import type { Spell, State, StepInput } from '../../engine/index.ts';
import { DraftNotice } from '../drafts/DraftNotice.tsx';
import { type Form, useForm } from '../drafts/form.ts';
import { useGame } from '../game/game.ts';
import { usePlay } from '../game/play.ts';
import { useWords } from '../shell/words.ts';
import { Switch, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { DiceField } from './FormulaField.tsx';
import { diceOf, type Formula, formulaOf } from './formula.ts';

interface Note {
  readonly text: string;
  readonly formula?: Formula;
}

function noteOn({ notes }: State, id: string): Note {
  const { text = '', formula } = notes.find(({ spell }) => spell === id) ?? {};
  return { text, formula };
}

export function useNoteForm({ id }: Spell): Form<Note> {
  return useForm(`note/${id}`, noteOn(useGame().state, id));
}

export function NotesSheet({ spell, onClose }: { readonly spell: Spell; onClose(): void }): ReactNode {
  const t = useWords().spells;
  const { state, spells, w } = useGame();
  const play = usePlay();
  const form = useNoteForm(spell);
  const { text, formula } = form.value;
  const printed = state.spells.find(({ id }) => id === spell.id) ?? spells.get(spell.id) ?? spell;
  const stepOn = (latest: State): StepInput => {
    const note = form.onto(noteOn(latest, spell.id));
    return { do: 'note', spell: spell.id, text: note.text.trim() || undefined, formula: note.formula };
  };
  const save = async (): Promise<void> => {
    if (form.dirty && !(await play(stepOn))) return;
    form.discard();
    onClose();
  };
  return (
    <Sheet title={t.editNotes} subtitle={w.name.spell(spell.id)} onClose={onClose} onSubmit={save} submit={t.save}>
      <DraftNotice form={form} name={([field]) => (field === 'text' ? t.notes : t.ownFormula)} />
      <TextField
        label={t.notes}
        hint={t.notesHint}
        rows={5}
        maxLength={10_000}
        value={text}
        onChange={(typed) => form.set({ text: typed, formula })}
      />
      <Switch
        label={t.ownFormula}
        hint={diceOf(printed)?.strikes ? t.strikeFormulaHint : t.ownFormulaHint}
        value={formula !== undefined}
        onChange={(on) => form.set({ text, formula: on ? formulaOf(printed) : undefined })}
      />
      {formula && (
        <>
          <Notice>
            <output>{w.formula(formula)}</output>
          </Notice>
          <DiceField value={formula} onChange={(dice) => form.set({ text, formula: dice })} />
          <Switch
            label={t.heals}
            value={formula.heals}
            onChange={(heals) => form.set({ text, formula: { ...formula, heals } })}
          />
        </>
      )}
    </Sheet>
  );
}
