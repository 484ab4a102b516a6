import type { ReactNode } from 'react';
import { DAMAGE_TYPES, IMMUNITIES, RESISTED, type Sheet } from '../../../engine/index.ts';
import { commas } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Button } from '../../ui/Button.tsx';
import { ChipGroup } from '../../ui/chips.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { binding } from '../binding.ts';
import { ARMOR_CLASSES, protectionRows } from '../figures/sheet-rows.ts';
import { OptionalStepper } from '../Optional.tsx';
import { filled, optionsOf, orNone, some, sortedOptions } from '../options.ts';
import { RemovableStepper } from '../parts.tsx';
import { WordList } from '../WordList.tsx';
import { BonusKindFields } from './BonusesPart.tsx';
import type { PartProps } from './part.ts';

/** What a spell meets in a creature. All of it may be left out. */

const MODIFIER = { min: -99, max: 199 };

interface RecordsProps<Item> {
  readonly add: string;
  readonly first: Item;
  readonly value: readonly Item[] | undefined;
  readonly onChange: (list: readonly Item[] | undefined) => void;
  readonly children: (item: Item, change: (change: Partial<Item>) => void, remove: () => void) => ReactNode;
}

function Records<Item>({ add, first, value: list = [], onChange, children }: RecordsProps<Item>): ReactNode {
  return (
    <>
      {list.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two may be the same
        <div key={index} className="stack tight nested-fields">
          {children(
            item,
            (change) => onChange(list.with(index, { ...item, ...change })),
            () => onChange(some(list.toSpliced(index, 1))),
          )}
        </div>
      ))}
      <Button icon="plus" onClick={() => onChange([...list, first])}>
        {add}
      </Button>
    </>
  );
}

export function CombatPart({ sheet, onChange }: PartProps): ReactNode {
  const t = useWords().editor;
  const { hp, ac = {} } = sheet;
  const field = binding(sheet, onChange);
  const armorClass = binding(ac, (change) => onChange({ ac: filled({ ...ac, ...change }) }));
  return (
    <Disclosure title={t.combat} summary={commas(hp && t.hpShort(hp), ac.total && `${t.ac} ${ac.total}`)}>
      <p className="hint">{t.combatHint}</p>
      <OptionalStepper label={t.hp} first={10} min={1} max={100_000} {...field('hp')} />
      {ARMOR_CLASSES.map((id) => (
        <OptionalStepper key={id} label={t.acs[id]} first={10} {...MODIFIER} {...armorClass(id)} />
      ))}
      <OptionalStepper label={t.baseAttack} first={0} signed {...MODIFIER} {...field('baseAttack')} />
      <OptionalStepper label={t.cmd} first={10} {...MODIFIER} {...field('cmd')} />
      <OptionalStepper label={t.initiative} first={0} signed {...MODIFIER} {...field('initiative')} />
      <ChipGroup label={t.included} hint={t.includedHint} className="stack">
        <Records<NonNullable<Sheet['included']>[number]>
          add={t.addIncluded}
          first={{ to: 'ac', type: 'armor', value: 1 }}
          {...field('included')}
        >
          {(bonus, change, remove) => (
            <>
              <BonusKindFields {...bonus} onChange={change} />
              <RemovableStepper
                label={bonus.source ?? t.value}
                signed
                {...MODIFIER}
                {...binding(bonus, change)('value')}
                onRemove={remove}
              />
            </>
          )}
        </Records>
      </ChipGroup>
    </Disclosure>
  );
}

export function ProtectionsPart({ sheet, onChange }: PartProps): ReactNode {
  const { editor: t, characters: words } = useWords();
  const { w } = useGame();
  const { resist = {} } = sheet;
  const field = binding(sheet, onChange);
  const setResist = (id: string, amount?: number): void => onChange({ resist: filled({ ...resist, [id]: amount }) });
  const unresisted = RESISTED.filter((id) => resist[id] === undefined);
  return (
    <Disclosure title={t.protections} summary={commas(...protectionRows(sheet, w).map(({ value }) => value))}>
      <ChipGroup label={t.resist} className="stack tight">
        {RESISTED.filter((id) => !unresisted.includes(id)).map((id) => (
          <RemovableStepper
            key={id}
            label={w.name.damageType(id)}
            max={1000}
            value={resist[id] ?? 0}
            onChange={(amount) => setResist(id, amount)}
            onRemove={() => setResist(id)}
          />
        ))}
        <Select
          label={t.addResistance}
          hideLabel
          options={orNone(`${words.add}…`, optionsOf(unresisted, w.name.damageType))}
          value={undefined}
          onChange={(id) => id && setResist(id, 5)}
        />
      </ChipGroup>
      <WordList
        label={t.immune}
        hint={t.immuneHint}
        options={sortedOptions(IMMUNITIES, w.name.immunity)}
        value={sheet.immune ?? []}
        onChange={(list) => onChange({ immune: some(list) })}
      />
      <WordList
        label={t.vulnerable}
        options={optionsOf(DAMAGE_TYPES, w.name.damageType)}
        value={sheet.vulnerable ?? []}
        onChange={(list) => onChange({ vulnerable: some(list) })}
      />
      <Records<NonNullable<Sheet['damageReduction']>[number]>
        add={t.addReduction}
        first={{ amount: 5 }}
        {...field('damageReduction')}
      >
        {(reduction, change, remove) => (
          <>
            <RemovableStepper
              label={t.damageReduction}
              max={1000}
              {...binding(reduction, change)('amount')}
              onRemove={remove}
            />
            <TextField
              label={t.bypass}
              placeholder="—"
              maxLength={100}
              value={reduction.bypass ?? ''}
              onChange={(text) => change({ bypass: text.trimStart() || undefined })}
            />
          </>
        )}
      </Records>
      <Select<Sheet['evasion']>
        label={t.evasion}
        none={t.notGiven}
        options={[
          { value: true, label: t.evasions.usual },
          { value: 'improved', label: t.evasions.improved },
        ]}
        value={sheet.evasion || undefined}
        onChange={(evasion) => onChange({ evasion })}
      />
    </Disclosure>
  );
}
