import { type ReactNode, useState } from 'react';
import type { Spell } from '../../engine/index.ts';
import { otherLanguage } from '../../text/names.ts';
import { useGame } from '../game/game.ts';
import { useWords } from '../shell/words.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice, Rows } from '../ui/layout.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { NotesSheet, useNoteForm } from './NotesSheet.tsx';

/** A spell's stat block, its links and the user's own notes. */
export function SpellCard({ spell }: { readonly spell: Spell }): ReactNode {
  const t = useWords().spells;
  const { w } = useGame();
  const [editing, setEditing] = useState(false);
  const { dirty } = useNoteForm(spell);
  const { rows, note, links, otherName } = w.spellCard(spell);
  return (
    <>
      {otherName && (
        <p className="muted" lang={otherLanguage(w.lang)}>
          <i>{otherName}</i>
        </p>
      )}
      {note && (
        <Notice>
          <p className="prose">{note}</p>
        </Notice>
      )}
      <Rows rows={rows} />
      <div className="row">
        <Button icon="edit" onClick={() => setEditing(true)}>
          {t.editNotes}
        </Button>
        {dirty && !editing && <span className="badge">{t.unsaved}</span>}
        {links
          // A campaign file may bring spells of its own, and its links are a stranger's.
          .filter(({ url }) => /^https?:\/\//.test(url))
          .map(({ label, url }) => (
            <a key={url} className="button quiet" href={url} target="_blank" rel="noreferrer">
              <Icon name="link" />
              {label}
            </a>
          ))}
      </div>
      {editing && <NotesSheet spell={spell} onClose={() => setEditing(false)} />}
    </>
  );
}

export function SpellSheet({ spell, onClose }: { readonly spell: Spell; readonly onClose: () => void }): ReactNode {
  return (
    <Sheet title={useGame().w.name.spell(spell.id)} onClose={onClose}>
      <SpellCard spell={spell} />
    </Sheet>
  );
}
