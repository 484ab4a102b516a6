import { type ReactNode, useState } from 'react';
import { CLASSES } from '../../../rules/data/classes.ts';
import {
  BONUS_TYPES,
  type BonusType,
  DESCRIPTORS,
  SCHOOLS,
  STATISTICS,
  type Statistic,
} from '../../../rules/vocabulary.ts';
import { useGame } from '../../game/game.ts';
import { useMessages } from '../../shell/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/chips.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { CASTING_FIGURES } from '../figures/class-terms.ts';
import { type OwnBonus, ownBonusText } from '../figures/sheet-rows.ts';
import { characterMessages } from '../messages.ts';
import { optionsOf, orNone, sortedOptions } from '../options.ts';
import { Entry, SpellField } from '../parts.tsx';
import { editorMessages } from './messages.ts';
import type { PartProps } from './part.ts';

const REACHES = ['all', 'school', 'descriptor', 'spell'] as const;
const OTHER_STATISTICS = STATISTICS.filter((id) => !CASTING_FIGURES.some((figure) => figure === id));

interface Kind {
  readonly to: Statistic;
  readonly type?: BonusType;
}

/** What a bonus raises, and its type. */
export function BonusKindFields({
  to,
  type,
  onChange,
}: Kind & { onChange: (change: Partial<Kind>) => void }): ReactNode {
  const t = useMessages(editorMessages);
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
  readonly given: OwnBonus | undefined;
  readonly classes: readonly string[];
  readonly onSave: (bonus: OwnBonus) => void;
  readonly onClose: () => void;
}

function BonusForm({ given, classes, onSave, onClose }: BonusFormProps): ReactNode {
  const t = useMessages(editorMessages);
  const words = useMessages(characterMessages);
  const { name } = useGame().w;
  const [bonus, setBonus] = useState<OwnBonus>(given ?? { to: 'concentration', value: 1 });
  const [reach, setReach] = useState(REACHES.find((kind) => kind !== 'all' && given?.[kind]) ?? 'all');
  const change = (part: Partial<OwnBonus>): void => setBonus({ ...bonus, ...part });
  const narrow = (kind: typeof reach): void => {
    setReach(kind);
    change({
      school: kind === 'school' ? SCHOOLS[0] : undefined,
      descriptor: kind === 'descriptor' ? DESCRIPTORS[0] : undefined,
      spell: undefined,
    });
  };
  const save = (
    <Button type="submit" variant="primary" disabled={reach === 'spell' && !bonus.spell}>
      {given ? words.done : words.add}
    </Button>
  );
  return (
    <Sheet title={t.bonus} footer={save} onClose={onClose} onSubmit={() => onSave(bonus)}>
      <BonusKindFields {...bonus} onChange={change} />
      <Stepper label={t.value} signed min={-99} max={99} value={bonus.value} onChange={(value) => change({ value })} />
      <Choice
        label={t.reach}
        look="chips"
        options={optionsOf(REACHES, (kind) => t.reaches[kind])}
        value={reach}
        onChange={narrow}
      />
      {bonus.school && (
        <Select
          label={words.school}
          options={sortedOptions(SCHOOLS, name.school)}
          value={bonus.school}
          onChange={(school) => change({ school })}
        />
      )}
      {bonus.descriptor && (
        <Select
          label={t.descriptor}
          options={sortedOptions(DESCRIPTORS, name.descriptor)}
          value={bonus.descriptor}
          onChange={(descriptor) => change({ descriptor })}
        />
      )}
      {reach === 'spell' && <SpellField value={bonus.spell} onChange={({ id }) => change({ spell: id })} />}
      {(classes.length > 1 || given?.class) && (
        <Select
          label={words.class}
          options={orNone(t.anyClass, optionsOf(classes, name.class))}
          value={bonus.class}
          onChange={(id) => change({ class: id })}
        />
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
  const t = useMessages(editorMessages);
  const { w } = useGame();
  const [editing, setEditing] = useState<number>();
  const bonuses = sheet.bonuses ?? [];
  const save = (index: number, bonus: OwnBonus): void => {
    setEditing(undefined);
    onChange({ bonuses: bonuses.toSpliced(index, 1, bonus) });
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
            onEdit={() => setEditing(index)}
            onRemove={() => onChange({ bonuses: bonuses.toSpliced(index, 1) })}
          />
        ))}
      </ul>
      <Button icon="plus" onClick={() => setEditing(bonuses.length)}>
        {t.addBonus}
      </Button>
      {editing !== undefined && (
        <BonusForm
          given={bonuses[editing]}
          classes={(sheet.classes ?? []).map((entry) => entry.class).filter((id) => id in CLASSES)}
          onSave={(bonus) => save(editing, bonus)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Disclosure>
  );
}
