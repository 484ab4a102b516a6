import { type ReactNode, useId } from 'react';
import { useWords } from '../shell/words.ts';
import { IconButton } from './Button.tsx';
import { Icon } from './Icon.tsx';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

export interface FieldProps<Value> {
  readonly label: string;
  /** Leaves the label to screen readers. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface LabelledProps extends Pick<FieldProps<unknown>, 'label' | 'hideLabel' | 'hint'> {
  readonly children: (id: string) => ReactNode;
}

function Labelled({ label, hideLabel, hint, children }: LabelledProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children(id)}
      {hint && <p className="hint">{hint}</p>}
    </div>
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  readonly options: readonly (Option<Value> & { readonly group?: string })[];
  /** The label of a first option, whose value is `undefined`. */
  readonly none?: undefined extends Value ? string : never;
}

/** Its values may be of any kind, `undefined` included. */
export function Select<Value>({ options: given, none, value, onChange, ...labels }: SelectProps<Value>): ReactNode {
  const options: typeof given = none === undefined ? given : [{ value: undefined as Value, label: none }, ...given];
  const groups = [...new Set(options.map(({ group }) => group))];
  const chosen = options.findIndex((option) => option.value === value);
  const optionsOf = (group: string | undefined): ReactNode[] =>
    options.map(
      (option, index) =>
        option.group === group && (
          // biome-ignore lint/suspicious/noArrayIndexKey: an option is known by its place
          <option key={index} value={index} disabled={option.disabled}>
            {option.label}
          </option>
        ),
    );
  return (
    <Labelled {...labels}>
      {(id) => (
        <select
          id={id}
          value={chosen}
          onChange={(event) => onChange((options[Number(event.target.value)] as Option<Value>).value)}
        >
          {chosen < 0 && <option value={-1} disabled hidden />}
          {groups.map((group) =>
            group === undefined ? (
              optionsOf(group)
            ) : (
              <optgroup key={group} label={group}>
                {optionsOf(group)}
              </optgroup>
            ),
          )}
        </select>
      )}
    </Labelled>
  );
}

interface TextFieldProps extends FieldProps<string> {
  /** Makes it a text area. */
  readonly rows?: number;
  readonly placeholder?: string;
  readonly inputMode?: 'numeric';
  readonly maxLength?: number;
  readonly required?: boolean;
  readonly autoFocus?: boolean;
}

export function TextField({ label, hideLabel, hint, onChange, autoFocus, ...rest }: TextFieldProps): ReactNode {
  const Control = rest.rows ? 'textarea' : 'input';
  return (
    <Labelled label={label} hideLabel={hideLabel} hint={hint}>
      {(id) => (
        <Control
          id={id}
          autoComplete="off"
          data-autofocus={autoFocus || undefined}
          onChange={(event) => onChange(event.target.value)}
          {...rest}
        />
      )}
    </Labelled>
  );
}

interface SearchFieldProps extends Pick<FieldProps<string>, 'label' | 'value' | 'onChange'> {
  readonly autoFocus?: boolean;
  readonly onEnter?: () => void;
}

export function SearchField({ label, value, onChange, autoFocus, onEnter }: SearchFieldProps): ReactNode {
  const t = useWords().ui;
  return (
    <div className="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={100}
        onFocus={(event) => event.target.select()}
        data-autofocus={autoFocus || undefined}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          onEnter?.();
        }}
      />
      {value && <IconButton icon="close" label={t.clearSearch} onClick={() => onChange('')} />}
    </div>
  );
}

interface SwitchProps extends Omit<FieldProps<boolean>, 'hideLabel' | 'value'> {
  readonly value: boolean | undefined;
  readonly disabled?: boolean;
}

export function Switch({ label, hint, value = false, onChange, disabled }: SwitchProps): ReactNode {
  return (
    <label className="field-line">
      <span className="grow">
        {label}
        {hint && <span className="hint">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={value}
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
