import { type ReactNode, useState } from 'react';
import { itemStatus } from '../../../rules/items/uses.ts';
import type { Item } from '../../../rules/schema/sheet.ts';
import type { Spell } from '../../../rules/spell/spell.ts';
import type { Creature } from '../../../rules/state/state.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { SpellPicker } from '../../ui/SpellPicker.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { characterMessages } from '../messages.ts';
import { ItemFields } from './ItemFields.tsx';
import { blankItem, ITEM_KINDS, isComplete, savingSteps } from './items.ts';
import { itemMessages } from './messages.ts';

interface ItemFormProps {
  readonly creature: Creature;
  /** Left out, it asks for the kind of a new one. */
  readonly saved: Item | undefined;
  readonly onClose: () => void;
}

export function ItemForm({ creature, saved, onClose }: ItemFormProps): ReactNode {
  const t = useMessages(itemMessages);
  const words = useMessages(characterMessages);
  const { w } = useGame();
  const play = usePlay();
  const [item, setItem] = useState(saved);
  const [left, setLeft] = useState<number>();
  const [saving, setSaving] = useState(false);
  if (!item) {
    return (
      <Sheet key="kind" title={t.addItem} onClose={onClose}>
        <div className="pair">
          {ITEM_KINDS.map((kind) => (
            <Button key={kind} onClick={() => setItem(blankItem(kind))}>
              {w.name.itemKind(kind)}
            </Button>
          ))}
        </div>
      </Sheet>
    );
  }
  if ('spell' in item && item.spell === '') {
    const store = ({ id }: Spell): void => setItem({ ...item, spell: id });
    return <SpellPicker title={w.name.itemKind(item.kind)} onPick={store} onClose={onClose} />;
  }

  const { sheet } = creature;
  const status = itemStatus(creature, item);
  const send = async (steps: Parameters<typeof play>[0]): Promise<void> => {
    setSaving(true);
    if (await play(steps, { message: t.changed(w.name.creature(creature.id)) })) onClose();
    else setSaving(false);
  };
  const remove = (): Promise<void> =>
    send({ do: 'edit', creature: { ...sheet, items: sheet.items?.filter(({ id }) => id !== item.id) } });
  const footer = (
    <>
      {sheet.items?.some(({ id }) => id === saved?.id) && (
        <Button variant="danger" icon="trash" onClick={remove}>
          {words.remove}
        </Button>
      )}
      <Button type="submit" variant="primary" disabled={saving || !isComplete(item)}>
        {saved ? words.save : words.add}
      </Button>
    </>
  );
  // A staff has no one spell to be called by.
  const named = item.kind === 'staff' ? { ...item, name: item.name ?? w.name.itemKind('staff') } : item;
  const isCounter = item.kind === 'counter';
  return (
    <Sheet
      title={w.name.itemKind(item.kind)}
      footer={footer}
      onSubmit={() => send(savingSteps(creature, named, left))}
      onClose={onClose}
    >
      <ItemFields item={item} onChange={setItem} />
      {item.kind === 'spell-like' && (
        <Switch
          label={t.atWill}
          value={status.uses === null}
          onChange={(on) => setItem({ ...item, uses: on ? undefined : 1 })}
        />
      )}
      {status.daily && status.uses !== null && (
        <Stepper label={t.perDay} value={status.uses} onChange={(uses) => setItem({ ...item, uses })} />
      )}
      {!status.daily && (
        <Stepper
          label={item.kind === 'wand' || item.kind === 'staff' ? t.charges : t.quantity}
          value={left ?? status.left ?? 0}
          onChange={setLeft}
        />
      )}
      <TextField
        label={isCounter ? words.name : t.optionalName}
        placeholder={isCounter ? (saved ? w.name.item(saved.id, creature.id) : t.counterExample) : undefined}
        autoFocus={isCounter && !saved}
        maxLength={100}
        value={item.name ?? ''}
        onChange={(name) => setItem({ ...item, name: name.trimStart() || undefined })}
      />
    </Sheet>
  );
}
