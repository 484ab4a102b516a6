import { type ReactNode, useState } from 'react';
import { type Creature, castingClasses, type Spell } from '../../../engine/index.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/layout.tsx';
import { useEverySpell } from '../every-spell.ts';
import { ClassByClass, Entry, Unsaved } from '../parts.tsx';
import { ClassBook } from './ClassBook.tsx';
import { OwnSpellForm, spellDraft } from './OwnSpellForm.tsx';

function OwnSpells({ creature }: { readonly creature: Creature }): ReactNode {
  const t = useWords().book;
  const { state, w } = useGame();
  const [editing, setEditing] = useState<{ id?: string }>();
  const summary = (spell: Spell): string => {
    const rows = w.spellCard(spell).rows.slice(0, 2);
    return rows.map(({ value }) => value).join(' · ');
  };
  const create = (
    <Button icon="quill" className="character-drafted" onClick={() => setEditing({})}>
      {t.newSpell}
      <Unsaved draft={spellDraft(undefined)} />
    </Button>
  );
  return (
    <Panel title={t.ownSpells} actions={create}>
      {state.spells.length === 0 ? (
        <p className="hint">{t.ownHint}</p>
      ) : (
        <ul className="divided">
          {state.spells.map((spell) => (
            <Entry
              key={spell.id}
              label={w.name.spell(spell.id)}
              hint={summary(spell)}
              onEdit={() => setEditing({ id: spell.id })}
            >
              <Unsaved draft={spellDraft(spell.id)} />
            </Entry>
          ))}
        </ul>
      )}
      {editing && <OwnSpellForm creature={creature} id={editing.id} onClose={() => setEditing(undefined)} />}
    </Panel>
  );
}

export function BookPage({ creature }: { readonly creature: Creature }): ReactNode {
  const spells = useEverySpell();
  return (
    <>
      <ClassByClass casters={castingClasses(creature.sheet)}>
        {(caster) => <ClassBook key={caster.id} creature={creature} caster={caster} spells={spells} />}
      </ClassByClass>
      <OwnSpells creature={creature} />
    </>
  );
}
