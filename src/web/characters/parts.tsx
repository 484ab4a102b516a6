import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import type { Caster, Creature, Spell } from '../../engine/index.ts';
import { useDraft } from '../drafts/draft.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { ChipGroup, Choice } from '../ui/chips.tsx';
import { type FieldProps, type Option, Switch } from '../ui/fields.tsx';
import { Disclosure, Lines, Notice } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { SpellPicker } from '../ui/SpellPicker.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { clearToast, toast } from '../ui/Toast.tsx';
import { WordList } from './WordList.tsx';

export interface ClassProps {
  readonly creature: Creature;
  readonly caster: Caster;
}

interface ActionBarProps {
  readonly summary?: string;
  readonly problem?: string;
  /** What must be read before saving. */
  readonly notices?: ReactNode;
  readonly onCancel: (() => void) | undefined;
  /** Offered once the work is cancelled, in case that tap was a slip. */
  readonly onResume?: () => void;
  readonly children: ReactNode;
}

/** Stays in view at the foot of a long form. */
export function ActionBar({ summary, problem, notices, onCancel, onResume, children }: ActionBarProps): ReactNode {
  const t = useWords().characters;
  // An earlier step's toast would lie over the buttons.
  useEffect(() => clearToast(), []);
  const cancel = (): void => {
    onCancel?.();
    if (onResume) toast(t.givenUp, { action: { label: t.resume, run: onResume } });
  };
  return (
    <div className="character-actions">
      {notices}
      <p className={problem ? 'toned bad' : undefined} aria-live="polite">
        {problem ?? summary}
      </p>
      {onCancel && <IconButton icon="close" variant="plain" label={t.cancel} onClick={cancel} />}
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

export function Losses({ lines }: { readonly lines: readonly string[] }): ReactNode {
  const t = useWords().characters;
  if (lines.length === 0) return null;
  return (
    <Notice tone="warning">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="character-losses" role="status" tabIndex={0}>
        <b>{t.wouldLose}</b>
        <Lines lines={lines} />
      </div>
    </Notice>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly action: string;
  readonly losses: readonly string[];
  readonly problem?: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before a step that erases more than its button says. */
export function Confirm({ title, action, losses, problem, onConfirm, onClose }: ConfirmProps): ReactNode {
  const t = useWords().characters;
  const footer = (
    <>
      <Button data-autofocus onClick={onClose}>
        {t.cancel}
      </Button>
      <Button variant="danger" icon="trash" disabled={problem !== undefined} onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Sheet title={title} footer={footer} onClose={onClose}>
      {problem ? <Problem text={problem} /> : <Losses lines={losses} />}
    </Sheet>
  );
}

/** Marks the way back to a form that was left with a draft. */
export function Unsaved({ draft }: { readonly draft: string }): ReactNode {
  const t = useWords().characters;
  return useDraft(draft)[0] !== undefined && <span className="badge warning">{t.unsaved}</span>;
}

/** A switch for a field that is left out when it is off. */
export function Flag({ value, onChange, ...labels }: FieldProps<boolean | undefined>): ReactNode {
  return <Switch {...labels} value={value ?? false} onChange={(on) => onChange(on || undefined)} />;
}

/** Chips behind a title that lists the chosen ones. */
export function FoldedChips<Value>(props: FieldProps<readonly Value[]> & { options: Option<Value>[] }): ReactNode {
  const chosen = props.value.map((value) => props.options.find((option) => option.value === value)?.label);
  return (
    <Disclosure title={props.label} summary={chosen.join(', ')}>
      <WordList {...props} hideLabel />
    </Disclosure>
  );
}

/** One number of a list. Without `onRemove` it must stay. */
export function RemovableStepper({
  onRemove,
  ...props
}: ComponentProps<typeof Stepper> & { onRemove?(): void }): ReactNode {
  const label = useWords().characters.removeThing(props.label);
  return (
    <div className="class-choice">
      <Stepper {...props} />
      <IconButton icon="close" label={label} disabled={!onRemove} onClick={onRemove} />
    </div>
  );
}

interface ButtonSheetProps<Value> extends Pick<ComponentProps<typeof Sheet>, 'title' | 'onClose'> {
  readonly options: readonly Option<Value>[];
  readonly onPick: (value: Value) => void;
}

export function ButtonSheet<Value>({ options, onPick, ...sheet }: ButtonSheetProps<Value>): ReactNode {
  return (
    <Sheet {...sheet}>
      <div className="pair">
        {options.map(({ value, label }) => (
          <Button key={label} onClick={() => onPick(value)}>
            {label}
          </Button>
        ))}
      </div>
    </Sheet>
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
  const t = useWords().characters;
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
  readonly onChange: (spell: Spell) => void;
}

export function SpellField({ value, onChange }: SpellFieldProps): ReactNode {
  const t = useWords().characters;
  const { w } = useGame();
  const [open, setOpen] = useState(false);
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
  const t = useWords().characters;
  const { w } = useGame();
  const [chosen, setChosen] = useState<string>();
  const caster = casters.find(({ id }) => id === chosen) ?? casters[0];
  if (!caster) return null;
  const options = casters.map(({ id }) => ({ value: id, label: w.name.class(id) }));
  return (
    <>
      {casters.length > 1 && (
        <Choice label={t.class} hideLabel look="chips" options={options} value={caster.id} onChange={setChosen} />
      )}
      {children(caster)}
    </>
  );
}
