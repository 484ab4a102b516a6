import { type ReactNode, useState } from 'react';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { ChipGroup, Chips } from '../ui/chips.tsx';
import { type FieldProps, type Option, Select, TextField } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { SpellPicker } from '../ui/SpellPicker.tsx';

const MOST_CHIPS = 7;

interface WordListProps<Value> extends FieldProps<readonly Value[]> {
  readonly options: readonly Option<Value>[];
  /** Of a value that is not among the options. */
  readonly name?: (value: Value) => string;
  /** Lets the user type a word of their own, and reads it. */
  readonly typed?: (text: string) => Value;
  /** Lets the user pick a spell. */
  readonly spell?: (id: string) => Value;
}

/** Any number of words. Of a long list only the chosen ones are shown, with a menu of the rest. */
export function WordList<Value>(props: WordListProps<Value>): ReactNode {
  const { options, name = String, typed, spell, value, onChange, ...labels } = props;
  const t = useWords().characters;
  const [text, setText] = useState<string>();
  const [picking, setPicking] = useState(false);
  if (options.length <= MOST_CHIPS && !typed && !spell) return <Chips {...{ ...labels, options, value, onChange }} />;

  const add = (word: Value): void => {
    setText(undefined);
    setPicking(false);
    if (word !== '' && !value.includes(word)) onChange([...value, word]);
  };
  const menu: Option<() => void>[] = [
    ...(spell ? [{ label: t.aSpell, value: () => setPicking(true) }] : []),
    ...(typed ? [{ label: t.anotherWord, value: () => setText('') }] : []),
    ...options
      .filter((option) => !value.includes(option.value))
      .map((option) => ({ label: option.label, value: () => add(option.value) })),
  ];
  return (
    <ChipGroup {...labels} className="stack tight">
      {value.length > 0 && (
        <div className="row">
          {value.map((word) => {
            const label = options.find((option) => option.value === word)?.label ?? name(word);
            const remove = (): void => onChange(value.filter((kept) => kept !== word));
            return (
              <button
                key={String(word)}
                type="button"
                className="chip checked chosen-word"
                aria-label={t.removeThing(label)}
                onClick={remove}
              >
                {label}
                <Icon name="close" />
              </button>
            );
          })}
        </div>
      )}
      <Select<(() => void) | undefined>
        label={t.addThing(labels.label)}
        hideLabel
        none={`${t.add}…`}
        options={menu}
        value={undefined}
        onChange={(run) => run?.()}
      />
      {typed && text !== undefined && (
        // biome-ignore lint/a11y/noStaticElementInteractions: Enter in its field must not submit the whole form
        <div
          className="class-choice"
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add(typed(text));
          }}
        >
          <TextField label={t.name} maxLength={100} value={text} onChange={setText} />
          <Button onClick={() => add(typed(text))}>{t.add}</Button>
        </div>
      )}
      {spell && picking && (
        <SpellPicker title={t.chooseSpell} onPick={({ id }) => add(spell(id))} onClose={() => setPicking(false)} />
      )}
    </ChipGroup>
  );
}
