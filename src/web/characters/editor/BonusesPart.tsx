import { type ReactNode, useState } from 'react';
import {
  BONUS_TYPES,
  type BonusType,
  CASTING_FIGURES,
  castingClasses,
  DESCRIPTORS,
  SCHOOLS,
  STATISTICS,
  type Statistic,
} from '../../../engine/index.ts';
import { DraftNotice } from '../../drafts/DraftNotice.tsx';
import { useForm } from '../../drafts/form.ts';
import { isEqual } from '../../drafts/merge.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/chips.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { binding } from '../binding.ts';
import { type OwnBonus, ownBonusText } from '../figures/sheet-rows.ts';
import { optionsOf, orNone, sortedOptions } from '../options.ts';
import { Entry, SpellField } from '../parts.tsx';
import type { PartProps } from './part.ts';

const REACHES = ['all', 'school', 'descriptor', 'spell'] as const;
const FIRST_BONUS: OwnBonus = { to: 'concentration', value: 1 };
const OTHER_STATISTICS = STATISTICS.filter((id) => !CASTING_FIGURES.some((figure) => figure === id));

interface Kind {
  readonly to: Statistic;
  readonly type?: BonusType;
}

/** What a bonus raises, and its type. */
export function BonusKindFields({ to, type, onChange }: Kind & { onChange(change: Partial<Kind>): void }): ReactNode {
  const t = useWords().editor;
  const { name } = useGame().w;
  const statistics = [
    ...sortedOptions<Statistic>(CASTING_FIGURES, name.statistic, t.bonusGroups.casting),
    ...sortedOptions(OTHER_STATISTICS, name.statistic, t.bonusGroups.other),
  ];
  return (
    <div className="pair">
      <Select label={t.bonusTo} options={statistics} value={to} onChange={(chosen) => onChange({ to: chosen })} />
      <Select
        label={t.bonusType}
        options={sortedOptions(BONUS_TYPES, name.bonusType)}
        value={type ?? 'untyped'}
        onChange={(chosen) => onChange({ type: chosen })}
      />
    </div>
  );
}

interface BonusFormProps {
  readonly owner: string;
  readonly given: OwnBonus | undefined;
  readonly classes: readonly string[];
  readonly onSave: (bonus: OwnBonus) => void;
  readonly onClose: () => void;
}

function BonusForm({ owner, given, classes, onSave, onClose }: BonusFormProps): ReactNode {
  const { editor: t, characters: words } = useWords();
  const { name } = useGame().w;
  const form = useForm(`bonus/${owner}/${JSON.stringify(given ?? {})}`, given ?? FIRST_BONUS);
  const bonus = form.value;
  const reach = REACHES.find((kind) => kind !== 'all' && bonus[kind] !== undefined) ?? 'all';
  const change = (part: Partial<OwnBonus>): void => form.set({ ...bonus, ...part });
  const narrow = (kind: typeof reach): void =>
    change({
      school: kind === 'school' ? SCHOOLS[0] : undefined,
      descriptor: kind === 'descriptor' ? DESCRIPTORS[0] : undefined,
      spell: kind === 'spell' ? '' : undefined,
    });
  const submit = (): void => {
    form.discard();
    onSave(bonus);
  };
  const field = binding(bonus, change);
  return (
    <Sheet
      title={t.bonus}
      submit={given ? words.done : words.add}
      disabled={reach === 'spell' && !bonus.spell}
      onClose={onClose}
      onSubmit={submit}
    >
      <DraftNotice form={form} />
      <BonusKindFields {...bonus} onChange={change} />
      <Stepper label={t.value} signed min={-99} max={99} {...field('value')} />
      <Choice
        label={t.reach}
        look="chips"
        options={optionsOf(REACHES, (kind) => t.reaches[kind])}
        value={reach}
        onChange={narrow}
      />
      {bonus.school && (
        <Select label={words.school} options={sortedOptions(SCHOOLS, name.school)} {...field('school')} />
      )}
      {bonus.descriptor && (
        <Select label={t.descriptor} options={sortedOptions(DESCRIPTORS, name.descriptor)} {...field('descriptor')} />
      )}
      {reach === 'spell' && (
        <SpellField value={bonus.spell || undefined} onChange={({ id }) => change({ spell: id })} />
      )}
      {(classes.length > 1 || given?.class) && (
        <Select label={words.class} options={orNone(t.anyClass, optionsOf(classes, name.class))} {...field('class')} />
      )}
      {(['source', 'when'] as const).map((field) => (
        <TextField
          key={field}
          label={t[field]}
          hint={field === 'when' && t.whenHint}
          maxLength={100}
          value={bonus[field] ?? ''}
          onChange={(text) => change({ [field]: text.trimStart() || undefined })}
        />
      ))}
    </Sheet>
  );
}

export function BonusesPart({ sheet, onChange }: PartProps): ReactNode {
  const t = useWords().editor;
  const { w } = useGame();
  const [editing, setEditing] = useState<{ given?: OwnBonus }>();
  const bonuses = sheet.bonuses ?? [];
  const save = (bonus: OwnBonus): void => {
    // Another tab may have moved it in the list.
    const index = bonuses.findIndex((one) => isEqual(one, editing?.given));
    setEditing(undefined);
    onChange({ bonuses: index < 0 ? [...bonuses, bonus] : bonuses.with(index, bonus) });
  };
  return (
    <Disclosure title={t.bonuses} summary={bonuses.map((bonus) => ownBonusText(bonus, w)).join(', ')}>
      <ul className="divided">
        {bonuses.map((bonus, index) => (
          <Entry
            // biome-ignore lint/suspicious/noArrayIndexKey: two bonuses may be the same
            key={index}
            label={ownBonusText(bonus, w)}
            hint={bonus.source}
            onEdit={() => setEditing({ given: bonus })}
            onRemove={() => onChange({ bonuses: bonuses.toSpliced(index, 1) })}
          />
        ))}
      </ul>
      <Button icon="plus" onClick={() => setEditing({})}>
        {t.addBonus}
      </Button>
      {editing && (
        <BonusForm
          owner={sheet.id}
          given={editing.given}
          classes={castingClasses(sheet).map(({ id }) => id)}
          onSave={save}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Disclosure>
  );
}
