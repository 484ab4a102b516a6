import { type ReactNode, useId, useMemo, useRef, useState } from 'react';
import { type CharacterExport, type Creature, exportCharacter } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { hrefOf } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { download } from '../../ui/download.ts';
import { Switch } from '../../ui/fields.tsx';
import { Notice } from '../../ui/layout.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { toast } from '../../ui/Toast.tsx';
import { Problem } from '../parts.tsx';
import { underWay } from './contents.ts';
import { writeCharacter } from './file.ts';
import { toLink } from './link.ts';
import { shareErrorText } from './reading.ts';

/** Some messengers take no longer message. */
const LONGEST_SAFE_LINK = 2000;

interface Packed {
  readonly text?: string;
  readonly link?: string;
  readonly error?: unknown;
}

function pack(character: CharacterExport): Packed {
  try {
    const text = writeCharacter(character);
    return { text, link: new URL(hrefOf('character', 'receive', toLink(text)), location.href).href };
  } catch (error) {
    return { error };
  }
}

export function ShareSheet({ creature, onClose }: { readonly creature: Creature; onClose(): void }): ReactNode {
  const t = useWords().transfer;
  const game = useGame();
  const { w } = game;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [withNotes, setWithNotes] = useState(true);
  const character = useMemo(() => exportCharacter(game.state, game.spells, creature), [game, creature]);
  const packed = useMemo(() => pack(withNotes ? character : { ...character, notes: [] }), [character, withNotes]);
  const { text, link = '', error } = packed;
  const leftBehind = underWay(creature, w);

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
      {character.spells.length > 0 && (
        <p>{t.withSpells(w.list(character.spells.map((own) => w.name.spell(own.id ?? ''))))}</p>
      )}
      {character.notes.length > 0 && (
        <Switch label={t.withNotes(character.notes.length)} value={withNotes} onChange={setWithNotes} />
      )}
      {leftBehind.length > 0 && <Notice>{t.leftBehind(w.list(leftBehind))}</Notice>}
      <Problem text={error === undefined ? undefined : shareErrorText(error, w.lang, game.spells)} />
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
