import { type ReactNode, useState } from 'react';
import { CLASSES } from '../../../rules/data/classes.ts';
import type { OwnSpell } from '../../../rules/schema/own-spell.ts';
import type { Spell } from '../../../rules/spell/spell.ts';
import type { Creature } from '../../../rules/state/state.ts';
import { spellFrom } from '../../../rules/upkeep/own-spells.ts';
import { DESCRIPTORS, SCHOOLS } from '../../../rules/vocabulary.ts';
import { findNamed } from '../../../table/names.ts';
import { useGame } from '../../game/game.ts';
import { usePlay } from '../../game/play.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Chips } from '../../ui/chips.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { useDraft } from '../draft.ts';
import { characterMessages } from '../messages.ts';
import { orNone, sortedOptions } from '../options.ts';
import { Problem } from '../parts.tsx';
import { bookMessages } from './messages.ts';
import { EffectFields } from './OwnSpellEffects.tsx';
import { CastingFields, DefenceFields, DurationFields, RangeFields } from './OwnSpellStats.tsx';
import { blankSpell, definitionOf, inventing, type SpellPartProps } from './own-spell.ts';

function LevelFields({ spell: { levels }, onChange }: SpellPartProps): ReactNode {
  const t = useMessages(bookMessages);
  const words = useMessages(characterMessages);
  const { w } = useGame();
  const listed = Object.entries(levels);
  const others = Object.keys(CLASSES).filter((id) => !(id in levels));
  return (
    <>
      {listed.map(([id, level], index) => (
        <div key={id} className="class-choice">
          <Stepper
            label={w.name.class(id)}
            hint={words.spellLevel}
            max={9}
            value={level}
            onChange={(chosen) => onChange({ levels: { ...levels, [id]: chosen } })}
          />
          <IconButton
            icon="close"
            label={words.removeThing(w.name.class(id))}
            disabled={listed.length === 1}
            onClick={() => onChange({ levels: Object.fromEntries(listed.toSpliced(index, 1)) })}
          />
        </div>
      ))}
      <Select
        label={t.addClass}
        hideLabel
        options={orNone(`${t.addClass}…`, sortedOptions(others, w.name.class))}
        value={undefined}
        onChange={(id) => id && onChange({ levels: { ...levels, [id]: listed[0]?.[1] ?? 1 } })}
      />
    </>
  );
}

interface OwnSpellFormProps {
  readonly creature: Creature;
  readonly saved: Spell | undefined;
  readonly onClose: () => void;
}

export function OwnSpellForm({ creature, saved, onClose }: OwnSpellFormProps): ReactNode {
  const t = useMessages(bookMessages);
  const words = useMessages(characterMessages);
  const { state, w } = useGame();
  const play = usePlay();
  // A tap beside the sheet closes it, and must not cost a new spell's whole form.
  const [draft, setDraft] = useDraft<OwnSpell>('new-spell');
  const [edited, setEdited] = useState(saved && definitionOf(saved));
  const spell = edited ?? draft ?? blankSpell(creature.sheet);
  const part = {
    spell,
    onChange: (change: Partial<OwnSpell>) => (saved ? setEdited : setDraft)({ ...spell, ...change }),
  };
  const name = typeof spell.name === 'string' ? spell.name : (spell.name[w.lang] ?? spell.name.en);
  const others = state.spells.filter((other) => other !== saved);
  const [saving, setSaving] = useState(false);
  const taken = !saving && (findNamed(others, name) ?? findNamed(others, spellFrom(spell).id)) !== undefined;

  const save = async (): Promise<void> => {
    setSaving(true);
    const steps = saved ? [{ do: 'define' as const, definition: spell }] : inventing(spell, creature.sheet);
    if (!(await play(steps, { message: w.step({ do: 'define', definition: spell }) }))) return setSaving(false);
    if (!saved) setDraft(undefined);
    onClose();
  };
  const submit = (
    <Button type="submit" variant="primary" disabled={taken || saving}>
      {words.save}
    </Button>
  );
  return (
    <Sheet
      title={saved ? w.name.spell(saved.id) : t.newSpell}
      size="tall"
      footer={submit}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={words.name}
        required
        autoFocus={!saved}
        maxLength={100}
        value={name}
        onChange={(typed) => part.onChange({ name: typed })}
      />
      <Problem text={taken ? t.nameTaken : undefined} />
      <Select
        label={words.school}
        options={sortedOptions(SCHOOLS, w.name.school)}
        value={spell.school}
        onChange={(school) => part.onChange({ school })}
      />
      <LevelFields {...part} />
      <RangeFields {...part} />
      <DurationFields {...part} />
      <DefenceFields {...part} />
      <div>
        <EffectFields {...part} />
        <Disclosure title={t.casting} summary={w.name.action(spell.castingTime.kind)}>
          <CastingFields {...part} />
        </Disclosure>
        <Disclosure title={t.descriptors} summary={spell.descriptors.map(w.name.descriptor).join(', ')}>
          <Chips
            label={t.descriptors}
            hideLabel
            options={sortedOptions(DESCRIPTORS, w.name.descriptor)}
            value={spell.descriptors}
            onChange={(descriptors) => part.onChange({ descriptors })}
          />
        </Disclosure>
      </div>
    </Sheet>
  );
}
