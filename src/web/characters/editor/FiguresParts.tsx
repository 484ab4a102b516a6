import type { ReactNode } from 'react';
import {
  ABILITIES,
  type Ability,
  baseScore,
  CREATURE_TYPES,
  hitDiceOf,
  SAVES,
  type Sheet,
  SIZES,
  SUBTYPES,
  toId,
  typeOf,
} from '../../../engine/index.ts';
import { commas } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Choice } from '../../ui/chips.tsx';
import { Select, Switch, TextField } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { binding } from '../binding.ts';
import { abilitiesText, natureText, SHEET_SKILLS, savesText, skillsText } from '../figures/sheet-rows.ts';
import { optionsOf, orNone, some, sortedOptions } from '../options.ts';
import { WordList } from '../WordList.tsx';
import type { PartProps } from './part.ts';

/** The plain figures of a sheet. */

export function AbilityField({ ability, sheet, onChange }: PartProps & { readonly ability: Ability }): ReactNode {
  return (
    <Stepper
      label={useGame().w.name.ability(ability)}
      max={100}
      value={baseScore(sheet, ability)}
      onChange={(score) => onChange({ abilities: { ...sheet.abilities, [ability]: score } })}
    />
  );
}

export function AbilitiesPart(props: PartProps): ReactNode {
  const t = useWords().editor;
  return (
    <Disclosure title={t.abilities} summary={abilitiesText(props.sheet, useGame().w)}>
      {ABILITIES.map((ability) => (
        <AbilityField key={ability} ability={ability} {...props} />
      ))}
    </Disclosure>
  );
}

export function DefencesPart({ sheet, onChange }: PartProps): ReactNode {
  const { editor: t, characters: words } = useWords();
  const { w } = useGame();
  const total = (field: 'saves' | 'skills', key: string, label: string): ReactNode => {
    const totals: Partial<Record<string, number>> = sheet[field] ?? {};
    const change = (value: number): void => onChange({ [field]: { ...totals, [key]: value } });
    return <Stepper key={key} label={label} signed min={-99} max={199} value={totals[key] ?? 0} onChange={change} />;
  };
  return (
    <Disclosure title={t.defences} summary={commas(savesText(sheet, w), skillsText(sheet, w))}>
      <p className="hint">{t.totals}</p>
      {SAVES.map((save) => total('saves', save, w.name.save(save)))}
      {SHEET_SKILLS.map((skill) => total('skills', skill, w.name.skill(skill)))}
      <Stepper
        label={words.resistance}
        max={200}
        value={sheet.spellResistance ?? 0}
        onChange={(value) => onChange({ spellResistance: value || undefined })}
      />
    </Disclosure>
  );
}

export function CreaturePart({ sheet, onChange }: PartProps): ReactNode {
  const { editor: t, characters: words } = useWords();
  const { side, hitDice, alignment = '', deity = '' } = sheet;
  const { w } = useGame();
  const summary = commas(side === 'enemy' && words.sides.enemy, natureText(sheet, w), alignment, deity);
  const field = binding(sheet, onChange);
  return (
    <Disclosure title={t.creature} summary={summary}>
      <Choice
        label={words.side}
        options={optionsOf(['party', 'enemy'] as const, (id) => words.sides[id])}
        {...field('side', 'party')}
      />
      <Switch
        label={t.ownHitDice}
        hint={t.ownHitDiceHint}
        value={hitDice !== undefined}
        onChange={(on) => onChange({ hitDice: on ? hitDiceOf(sheet) : undefined })}
      />
      {hitDice !== undefined && <Stepper label={t.totalHitDice} min={1} max={200} {...field('hitDice', 1)} />}
      <div className="pair">
        <Select
          label={t.type}
          options={orNone(t.notGiven, sortedOptions(CREATURE_TYPES, w.name.creatureType))}
          value={typeOf(sheet) as Sheet['type']}
          onChange={(type) => onChange({ type, undead: undefined })}
        />
        <Select label={t.size} options={orNone(t.notGiven, optionsOf(SIZES, w.name.size))} {...field('size')} />
      </div>
      <WordList
        label={t.subtypes}
        options={sortedOptions(SUBTYPES, w.name.trait)}
        name={w.name.trait}
        typed={toId}
        value={sheet.subtypes ?? []}
        onChange={(subtypes) => onChange({ subtypes: some(subtypes) })}
      />
      <div className="pair">
        {(['alignment', 'deity'] as const).map((field) => (
          <TextField
            key={field}
            label={t[field]}
            maxLength={100}
            value={sheet[field] ?? ''}
            onChange={(text) => onChange({ [field]: text.trimStart() || undefined })}
          />
        ))}
      </div>
    </Disclosure>
  );
}
