import { type ReactNode, useState } from 'react';
import { isOperation, type Operation } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { ChipGroup } from '../../ui/chips.tsx';
import { type FieldProps, Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { orNone, sortedOptions } from '../options.ts';
import { Fields, givenLabels, Operations } from './OperationFields.tsx';
import { blankOperation, FIELDS, isRare, KINDS, USUAL_KINDS } from './operation-form.ts';

type Bound<Value> = Pick<FieldProps<Value>, 'value' | 'onChange'>;

function OperationForm(props: Bound<Operation>): ReactNode {
  const t = useWords().operations;
  const { w } = useGame();
  const { kind } = props.value;
  // A newer release may have stored a kind that this one does not know.
  const fields = FIELDS[kind] ?? [];
  const rare = fields.filter((field) => isRare(kind, field));
  return (
    <>
      <Fields owner={kind} fields={fields.filter((field) => !rare.includes(field))} {...props} />
      <Disclosure title={t.more} summary={givenLabels(kind, rare, props.value, w)}>
        <Fields owner={kind} fields={rare} {...props} />
      </Disclosure>
    </>
  );
}

/** What a spell does, in order, with one operation unfolded at a time. */
export function OperationList({ value: list, onChange }: Bound<readonly Operation[]>): ReactNode {
  const { operations: t, characters: words } = useWords();
  const { w } = useGame();
  const [open, setOpen] = useState<number>();
  const change = (next: readonly Operation[], opened: number | undefined): void => {
    onChange(next);
    setOpen(opened);
  };
  const add = (kind: Operation['kind']): void => change([...list, blankOperation(kind)], list.length);
  return (
    <ChipGroup label={t.title} className="stack tight">
      <Operations value={list}>
        <ol className="operations">
          {list.map((operation, index) => {
            const name = w.name.operation(operation.kind);
            const complete = isOperation(operation);
            const others = list.toSpliced(index, 1);
            const move = (to: number): void => change(others.toSpliced(to, 0, operation), to);
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: an operation is known by its place
              <li key={index}>
                <button
                  type="button"
                  className="operation-line"
                  aria-expanded={open === index}
                  onClick={() => setOpen(open === index ? undefined : index)}
                >
                  <span className="grow">{complete ? w.operation(operation) : name}</span>
                  {!complete && <span className="badge warning">{t.incomplete}</span>}
                  <Icon name={open === index ? 'up' : 'down'} />
                </button>
                {open === index && (
                  <div className="stack">
                    <OperationForm value={operation} onChange={(changed) => onChange(list.with(index, changed))} />
                    <div className="row">
                      <IconButton
                        icon="up"
                        variant="plain"
                        label={t.up(name)}
                        disabled={index === 0}
                        onClick={() => move(index - 1)}
                      />
                      <IconButton
                        icon="down"
                        variant="plain"
                        label={t.down(name)}
                        disabled={index === others.length}
                        onClick={() => move(index + 1)}
                      />
                      <Button
                        variant="danger"
                        icon="trash"
                        aria-label={words.removeThing(name)}
                        onClick={() => change(others, undefined)}
                      >
                        {words.remove}
                      </Button>
                    </div>
                  </div>
                )}
              </li>
            );
          })}
        </ol>
      </Operations>
      <div className="row">
        {USUAL_KINDS.map((kind) => (
          <Button key={kind} icon="plus" aria-label={words.addThing(w.name.operation(kind))} onClick={() => add(kind)}>
            {w.name.operation(kind)}
          </Button>
        ))}
      </div>
      <Select
        label={t.add}
        hideLabel
        options={orNone(`${t.add}…`, sortedOptions(KINDS, w.name.operation))}
        value={undefined}
        onChange={(kind) => kind && add(kind)}
      />
    </ChipGroup>
  );
}
