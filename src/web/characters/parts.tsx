import { type ReactNode, useEffect, useState } from 'react';
import type { Caster } from '../../rules/creature/casters.ts';
import type { Spell } from '../../rules/spell/spell.ts';
import { useGame } from '../game/game.ts';
import { useMessages } from '../shell/messages.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ChipGroup, Choice } from '../ui/chips.tsx';
import { Notice } from '../ui/layout.tsx';
import { SpellPicker } from '../ui/SpellPicker.tsx';
import { clearToast } from '../ui/Toast.tsx';
import { characterMessages } from './messages.ts';
import { optionsOf } from './options.ts';

/** Stays in view at the foot of a long form. */
export function ActionBar({ summary, children }: { summary?: ReactNode; children: ReactNode }): ReactNode {
  // An earlier step's toast would lie over the buttons.
  useEffect(() => clearToast(), []);
  return (
    <div className="character-actions">
      <p className="grow small" aria-live="polite">
        {summary}
      </p>
      {children}
    </div>
  );
}

export function Problem({ text }: { readonly text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <Notice tone="bad">
      <p role="alert">{text}</p>
    </Notice>
  );
}

interface EntryProps {
  readonly label: string;
  readonly hint?: string;
  readonly onEdit?: () => void;
  readonly onRemove?: () => void;
  readonly children?: ReactNode;
}

/** One line of a list that the user keeps. */
export function Entry({ label, hint, onEdit, onRemove, children }: EntryProps): ReactNode {
  const t = useMessages(characterMessages);
  return (
    <li className="character-entry">
      <div className="grow">
        {label}
        {hint && <span className="hint">{hint}</span>}
      </div>
      {children}
      {onEdit && <IconButton icon="edit" label={t.editThing(label)} onClick={onEdit} />}
      {onRemove && <IconButton icon="close" label={t.removeThing(label)} onClick={onRemove} />}
    </li>
  );
}

interface SpellFieldProps {
  readonly value: string | undefined;
  readonly startOpen?: boolean;
  readonly onChange: (spell: Spell) => void;
}

export function SpellField({ value, startOpen = false, onChange }: SpellFieldProps): ReactNode {
  const t = useMessages(characterMessages);
  const { w } = useGame();
  const [open, setOpen] = useState(startOpen);
  const pick = (spell: Spell): void => {
    setOpen(false);
    onChange(spell);
  };
  return (
    <ChipGroup label={t.spell} className="stack">
      <Button icon="search" onClick={() => setOpen(true)}>
        {value === undefined ? t.chooseSpell : w.name.spell(value)}
      </Button>
      {open && <SpellPicker title={t.chooseSpell} onPick={pick} onClose={() => setOpen(false)} />}
    </ChipGroup>
  );
}

interface ClassByClassProps {
  readonly casters: readonly Caster[];
  readonly children: (caster: Caster) => ReactNode;
}

/** Shows one casting class at a time. */
export function ClassByClass({ casters, children }: ClassByClassProps): ReactNode {
  const t = useMessages(characterMessages);
  const { w } = useGame();
  const [chosen, setChosen] = useState<string>();
  const caster = casters.find(({ id }) => id === chosen) ?? casters[0];
  if (!caster) return null;
  const ids = casters.map(({ id }) => id);
  return (
    <>
      {casters.length > 1 && (
        <Choice
          label={t.class}
          hideLabel
          look="chips"
          options={optionsOf(ids, w.name.class)}
          value={caster.id}
          onChange={setChosen}
        />
      )}
      {children(caster)}
    </>
  );
}
