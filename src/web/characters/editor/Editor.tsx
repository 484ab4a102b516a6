import { type FormEvent, type ReactNode, useDeferredValue, useState } from 'react';
import { profileOf } from '../../../rules/creature/profile.ts';
import type { Sheet } from '../../../rules/schema/sheet.ts';
import type { StepInput } from '../../../rules/schema/steps.ts';
import { findCreature } from '../../../rules/state/state.ts';
import { useCaster, useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { navigate } from '../../shell/history.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Panel } from '../../ui/layout.tsx';
import { useDraft } from '../draft.ts';
import { ClassFigures } from '../figures/ClassFigures.tsx';
import { briefFigures } from '../figures/class-terms.ts';
import { characterMessages } from '../messages.ts';
import { ActionBar, Problem } from '../parts.tsx';
import { preview } from '../preview.ts';
import { classLine, copyAmong } from '../sheets.ts';
import { ArmorPart } from './ArmorPart.tsx';
import { BonusesPart } from './BonusesPart.tsx';
import { ClassesPart } from './ClassesPart.tsx';
import { withKeyScores } from './classes.ts';
import { FeatsPart } from './FeatsPart.tsx';
import { AbilitiesPart, CreaturePart, DefencesPart } from './FiguresParts.tsx';
import { editorMessages } from './messages.ts';

const BLANK: Sheet = { id: '', classes: [{ class: 'wizard', level: 1 }] };

/** Makes a character, or changes the `saved` one. Only what the user changes is laid over it. */
export function Editor({ saved }: { readonly saved?: Sheet }): ReactNode {
  const t = useMessages(editorMessages);
  const words = useMessages(characterMessages);
  const game = useGame();
  const play = usePlay();
  const { setCaster } = useCaster();
  const appeared = useDeferredValue(true, false);
  const [saving, setSaving] = useState(false);
  // A draft of an older sheet would undo what has been saved since.
  const [draft, setDraft] = useDraft<{ of?: Sheet; changes: Partial<Sheet> }>(`sheet/${saved?.id ?? ''}`);
  const [opened] = useState(saved);
  const changes = draft?.of === opened ? draft?.changes : undefined;
  const sheet = withKeyScores({ ...(saved ?? BLANK), ...changes }, saved);
  const part = {
    sheet,
    onChange: (change: Partial<Sheet>) => setDraft({ of: opened, changes: { ...changes, ...change } }),
  };

  const [first] = sheet.classes ?? [];
  const unnamed = saved?.id ?? (first ? game.w.name.class(first.class) : words.newCharacter);
  const named = { ...sheet, name: sheet.name?.trim() || unnamed };
  const others = game.state.creatures.map((other) => other.sheet);
  const creature = saved ? named : copyAmong(named, others);
  const step: StepInput = { do: saved ? 'edit' : 'add', creature };
  const { state, w, problem } = preview(game, [step]);
  const made = problem ? undefined : findCreature(state, creature.id);
  const profile = made && profileOf(made);
  const casters = profile?.build.casters ?? [];

  const leave = (): void => {
    navigate(['character'], { replace: true });
    setDraft(undefined);
  };
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    setSaving(true);
    if (await play(step)) {
      setCaster(creature.id);
      leave();
    } else setSaving(false);
  };

  return (
    <form className="stack" onSubmit={save}>
      <div className="panel-head">
        <h2 className="grow">{saved ? t.editing(game.w.name.creature(saved.id)) : words.newCharacter}</h2>
        {!saved && (
          <Button variant="quiet" icon="upload" onClick={() => navigate(['character', 'import'])}>
            {words.importCharacters}
          </Button>
        )}
      </div>
      <div className="character-editor">
        <div className="stack">
          <TextField
            label={words.name}
            placeholder={unnamed}
            maxLength={100}
            value={sheet.name ?? ''}
            onChange={(name) => part.onChange({ name })}
          />
          <ClassesPart {...part} />
          <div className="panel character-folds">
            <FeatsPart {...part} />
            <AbilitiesPart {...part} />
            <DefencesPart {...part} />
            <ArmorPart {...part} />
            <BonusesPart {...part} />
            <CreaturePart {...part} />
          </div>
        </div>
        <div className="stack character-derived">
          <Problem text={problem} />
          {made &&
            appeared &&
            casters.map((caster) => (
              <Panel key={caster.id} title={classLine(caster.entry, w)}>
                <ClassFigures creature={made} caster={caster} w={w} />
              </Panel>
            ))}
        </div>
      </div>
      <ActionBar
        problem={problem}
        summary={profile && casters[0] && briefFigures(profile, casters[0], w)}
        onCancel={others.length > 0 ? leave : undefined}
      >
        <Button type="submit" variant="primary" disabled={saving || problem !== undefined}>
          {saved ? words.save : t.create}
        </Button>
      </ActionBar>
    </form>
  );
}
