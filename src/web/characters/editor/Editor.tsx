import { type FormEvent, type ReactNode, useState } from 'react';
import { castingClasses, findCreature, type Sheet, type State, type StepInput } from '../../../engine/index.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { useDraft } from '../../drafts/draft.ts';
import { useForm } from '../../drafts/form.ts';
import { useCaster, useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { navigate } from '../../shell/history.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Panel } from '../../ui/layout.tsx';
import { ClassFigures } from '../figures/ClassFigures.tsx';
import { briefFigures } from '../figures/sheet-rows.ts';
import { happeningLines, lostClasses } from '../losses.ts';
import { ActionBar, Losses, Problem } from '../parts.tsx';
import { preview } from '../preview.ts';
import { classLine, copyAmong } from '../sheets.ts';
import { ArmorPart } from './ArmorPart.tsx';
import { BonusesPart } from './BonusesPart.tsx';
import { ClassesPart } from './ClassesPart.tsx';
import { CombatPart, ProtectionsPart } from './CombatParts.tsx';
import { type SetAside, withKeyScores } from './classes.ts';
import { FeatsPart } from './FeatsPart.tsx';
import { AbilitiesPart, CreaturePart, DefencesPart } from './FiguresParts.tsx';
import { fieldName } from './field-names.ts';
import { sheetDraft } from './part.ts';

const BLANK: Sheet = { id: '', classes: [{ class: 'wizard', level: 1 }] };

/** Makes a character, or changes the `saved` one. Only what the user changes is laid over it. */
export function Editor({ saved }: { readonly saved?: Sheet }): ReactNode {
  const { editor: t, characters: words } = useWords();
  const game = useGame();
  const play = usePlay();
  const { setCaster } = useCaster();
  const [saving, setSaving] = useState(false);
  const draft = sheetDraft(saved?.id ?? '');
  const form = useForm(draft, saved ?? BLANK);
  const [aside, setAside] = useDraft<Record<string, SetAside>>(`classes/${draft}`);
  const sheet = withKeyScores(form.value, saved);
  const part = { sheet, onChange: (change: Partial<Sheet>) => form.set({ ...form.value, ...change }) };

  const [first] = sheet.classes ?? [];
  const unnamed = saved?.id ?? (first ? game.w.name.class(first.class) : words.newCharacter);
  const stepOn = (state: State): StepInput & { creature: Sheet } => {
    const latest = saved && (findCreature(state, saved.id)?.sheet ?? saved);
    const changed = withKeyScores(form.onto(latest ?? BLANK), latest);
    const named = { ...changed, name: changed.name?.trim() || unnamed };
    const others = state.creatures.map((other) => other.sheet);
    return saved ? { do: 'edit', creature: named } : { do: 'add', creature: copyAmong(named, others) };
  };
  const step = stepOn(game.state);
  const { state, w, happenings, problem } = preview(game, [step]);
  const losses = saved ? [...lostClasses(saved, sheet, w), ...happeningLines(happenings, w, saved.id)] : [];
  const made = problem ? undefined : findCreature(state, step.creature.id);
  const casters = made ? castingClasses(made.sheet) : [];

  const discard = (): void => {
    form.discard();
    setAside(undefined);
  };
  const leave = (): void => {
    navigate(['character'], { replace: true });
    discard();
  };
  const resume = (): void => {
    form.set(form.value);
    setAside(aside);
    navigate(['character', saved ? 'edit' : 'new']);
  };
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (saved && !form.dirty) return leave();
    setSaving(true);
    const stored = (await play(stepOn))?.step;
    if (!stored) return setSaving(false);
    if (stored.do === 'add') setCaster(stored.creature.id);
    leave();
  };
  const notice = <DraftNotice form={{ ...form, discard }} name={(path) => fieldName(path, w)} />;
  const clash = form.conflicts.length > 0;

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
      {!clash && notice}
      <div className="character-editor">
        <div className="stack">
          <TextField
            label={words.name}
            placeholder={unnamed}
            maxLength={100}
            value={sheet.name ?? ''}
            onChange={(name) => part.onChange({ name })}
          />
          <ClassesPart {...part} saved={saved?.classes ?? []} aside={aside ?? {}} onAside={setAside} />
          <div className="panel character-folds">
            <FeatsPart {...part} />
            <AbilitiesPart {...part} />
            <DefencesPart {...part} />
            <CombatPart {...part} />
            <ProtectionsPart {...part} />
            <ArmorPart {...part} />
            <BonusesPart {...part} />
            <CreaturePart {...part} />
          </div>
        </div>
        <div className="stack character-derived">
          <Problem text={problem} />
          {made &&
            casters.map((caster) => (
              <Panel key={caster.id} title={classLine(caster.entry, w)}>
                <ClassFigures creature={made} caster={caster} w={w} />
              </Panel>
            ))}
        </div>
      </div>
      <ActionBar
        problem={problem}
        summary={made && casters[0] && briefFigures(state, made, casters[0], w)}
        notices={
          <>
            {clash && notice}
            <Losses lines={losses} />
          </>
        }
        onCancel={game.state.creatures.length > 0 ? leave : undefined}
        onResume={form.dirty ? resume : undefined}
      >
        <Button type="submit" variant="primary" disabled={saving || problem !== undefined}>
          {saved ? words.save : t.create}
        </Button>
      </ActionBar>
    </form>
  );
}
