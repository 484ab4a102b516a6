import { type ReactNode, useEffect, useId, useMemo, useRef, useState } from 'react';
import type { Creature } from '../../../rules/state/state.ts';
import { useGame } from '../../game/game.ts';
import { hrefOf } from '../../shell/history.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { download } from '../../ui/download.ts';
import { Switch } from '../../ui/fields.tsx';
import { Notice } from '../../ui/layout.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { toast } from '../../ui/Toast.tsx';
import { Problem } from '../parts.tsx';
import { transferMessages } from './messages.ts';
import { pack } from './packing.ts';
import { squeeze, writeParcel } from './parcel.ts';
import { parcelErrorText } from './reading.ts';

/** Some messengers take no longer message. */
const LONGEST_SAFE_LINK = 2000;

interface Packed {
  readonly text?: string;
  readonly link?: string;
  readonly error?: unknown;
}

export function ShareSheet({ creature, onClose }: { readonly creature: Creature; onClose(): void }): ReactNode {
  const t = useMessages(transferMessages);
  const game = useGame();
  const { w } = game;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [withNotes, setWithNotes] = useState(true);
  const [{ text, link = '', error }, setPacked] = useState<Packed>({});
  const parcel = useMemo(() => pack(game, creature), [game, creature]);
  useEffect(() => {
    let wanted = true;
    const write = async (): Promise<Packed> => {
      const written = writeParcel(withNotes ? parcel : { ...parcel, notes: [] });
      const hash = hrefOf('character', 'receive', await squeeze(written));
      return { text: written, link: new URL(hash, location.href).href };
    };
    write()
      .catch((fault) => ({ error: fault }))
      .then((packed) => wanted && setPacked(packed));
    return () => {
      wanted = false;
    };
  }, [parcel, withNotes]);

  const name = w.name.creature(creature.id);
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      toast(t.copied);
    } catch {
      // Over plain HTTP a page has no clipboard.
      toast(t.copyByHand);
    }
  };
  // Closing the system's share sheet rejects too, and the link is still there to copy.
  const send = (): Promise<void> => navigator.share({ title: name, url: link }).catch(() => undefined);
  return (
    <Sheet title={t.share(name)} onClose={onClose}>
      <p className="muted small">{t.shareHint}</p>
      {parcel.spells.length > 0 && (
        <p>{t.withSpells(w.list(parcel.spells.map((own) => w.name.spell(own.id ?? ''))))}</p>
      )}
      {parcel.notes.length > 0 && (
        <Switch label={t.withNotes(parcel.notes.length)} value={withNotes} onChange={setWithNotes} />
      )}
      <Problem text={error === undefined ? undefined : parcelErrorText(error, w.lang, game.spells)} />
      <div className="field">
        <label htmlFor={id}>{t.link}</label>
        <input ref={field} id={id} readOnly value={link} onFocus={(event) => event.target.select()} />
      </div>
      {link.length > LONGEST_SAFE_LINK && <Notice tone="warning">{t.longLink}</Notice>}
      {'share' in navigator && (
        <Button variant="primary" icon="upload" disabled={!link} onClick={send}>
          {t.send}
        </Button>
      )}
      <Button variant={'share' in navigator ? 'plain' : 'primary'} icon="link" disabled={!link} onClick={copy}>
        {t.copy}
      </Button>
      <Button
        icon="download"
        disabled={!text}
        onClick={() => download(`${creature.id}.sortilege.json`, text ?? '', 'application/json')}
      >
        {t.file}
      </Button>
    </Sheet>
  );
}
