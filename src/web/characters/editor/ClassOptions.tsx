import type { ReactNode } from 'react';
import { ABILITIES, type ClassEntry, type ClassFields, type OptionKind, SCHOOLS } from '../../../engine/index.ts';
import { commas, present } from '../../../text/intl.ts';
import { useGame } from '../../game/game.ts';
import { useWords } from '../../shell/words.ts';
import { Chips, Choice } from '../../ui/chips.tsx';
import { type FieldProps, Select } from '../../ui/fields.tsx';
import { Disclosure } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { binding } from '../binding.ts';
import { optionsOf, orNone, SPELL_LEVELS, sortedOptions } from '../options.ts';
import { Flag } from '../parts.tsx';

export const SPECIALITIES = SCHOOLS.filter((school) => school !== 'universal');

interface ClassOptionsProps extends ClassFields {
  readonly entry: ClassEntry;
  readonly onChange: (change: Partial<ClassEntry>) => void;
}

function OptionSelect({ kind, ...field }: FieldProps<string | undefined> & { kind: OptionKind }): ReactNode {
  const { none } = useWords().characters;
  const { spells, w } = useGame();
  const ids = spells.options(kind).map(({ id }) => id);
  const options = sortedOptions(ids, (id) => w.name.option(kind, id));
  return <Select options={orNone(none, options)} {...field} />;
}

function SchoolFields({ entry, onChange }: ClassOptionsProps): ReactNode {
  const { editor: t, characters: words } = useWords();
  const { name } = useGame().w;
  const school = SPECIALITIES.find((id) => id === entry.school);
  const opposed = entry.opposed ?? [];
  const others = SPECIALITIES.filter((id) => id !== school);
  return (
    <>
      <Select
        label={words.school}
        options={orNone(name.school('universalist'), sortedOptions(SPECIALITIES, name.school))}
        value={school}
        onChange={(chosen) => onChange({ school: chosen, opposed: chosen && opposed.filter((id) => id !== chosen) })}
      />
      {(school || opposed.length > 0) && (
        <Chips
          label={words.opposed}
          hint={opposed.length !== 2 && t.opposedHint}
          options={sortedOptions(others, name.school)}
          value={opposed}
          onChange={(chosen) => onChange({ opposed: chosen })}
        />
      )}
    </>
  );
}

function DomainFields({ rules, entry: { domains = [] }, onChange }: ClassOptionsProps): ReactNode {
  const t = useWords().editor;
  const { w } = useGame();
  const places = [...Array(Math.max(rules.domains ?? 0, domains.length)).keys()];
  const choose = (place: number, id: string | undefined): void =>
    onChange({ domains: [...new Set(present(places.map((other) => (other === place ? id : domains[other]))))] });
  return (
    <div className={places.length > 1 ? 'pair' : undefined}>
      {places.map((place) => (
        <OptionSelect
          key={place}
          kind="domain"
          label={places.length > 1 ? t.domain(place + 1) : w.name.optionKind('domain')}
          value={domains[place]}
          onChange={(id) => choose(place, id)}
        />
      ))}
    </div>
  );
}

function Adjustments({ rules, has, spellLevels, entry, onChange }: ClassOptionsProps): ReactNode {
  const t = useWords().editor;
  const { w } = useGame();
  const { casterLevelBonus = 0, printedDifference: printed = {} } = entry;
  const print = (change: ClassEntry['printedDifference']): void =>
    onChange({ printedDifference: { ...printed, ...change } });
  const signed = { signed: true, min: -20, max: 20 };
  const differences = [casterLevelBonus, printed.casterLevel, printed.concentration, ...(printed.slots ?? [])];
  const field = binding(entry, onChange);
  return (
    <Disclosure title={t.adjustments} summary={commas(...present(differences).map(w.signed))}>
      {has('bondedObject') && !rules.bondedObject && (
        <Flag label={w.name.component('bonded-object')} {...field('bondedObject')} />
      )}
      {has('castsUnprepared') && (
        <Flag label={t.castsUnprepared} hint={t.castsUnpreparedHint} {...field('castsUnprepared')} />
      )}
      <Select
        label={t.keyAbility}
        options={optionsOf(ABILITIES, w.name.ability)}
        value={entry.ability ?? rules.ability}
        onChange={(ability) => onChange({ ability: ability === rules.ability ? undefined : ability })}
      />
      <Stepper
        {...signed}
        label={t.casterLevelBonus}
        value={casterLevelBonus}
        onChange={(bonus) => onChange({ casterLevelBonus: bonus || undefined })}
      />
      <p className="muted small">{t.printed}</p>
      {(['casterLevel', 'concentration'] as const).map((figure) => (
        <Stepper
          {...signed}
          key={figure}
          label={w.name.statistic(figure)}
          value={printed[figure] ?? 0}
          onChange={(value) => print({ [figure]: value })}
        />
      ))}
      {spellLevels.map((level) => (
        <Stepper
          {...signed}
          key={level}
          label={t.printedSlots(level)}
          value={printed.slots?.[level] ?? 0}
          onChange={(value) => print({ slots: SPELL_LEVELS.map((at) => printed.slots?.[at] ?? 0).with(level, value) })}
        />
      ))}
    </Disclosure>
  );
}

/** Only the choices that this class has. */
export function ClassOptions(props: ClassOptionsProps): ReactNode {
  const { rules, has, option, entry, onChange } = props;
  const { editor: t, characters: words } = useWords();
  const { w } = useGame();
  const field = binding(entry, onChange);
  return (
    <>
      {has('school') && <SchoolFields {...props} />}
      {rules.domains && <DomainFields {...props} />}
      {option && rules.grant && (
        <OptionSelect kind={rules.grant.kind} label={w.name.optionKind(option)} {...field(option)} />
      )}
      {has('converts') && (
        <Choice
          label={t.converts}
          options={optionsOf(['cure', 'inflict'] as const, (kind) => words.converts[kind])}
          {...field('converts', 'cure')}
        />
      )}
      {rules.bondedObject && <Flag label={w.name.component('bonded-object')} {...field('bondedObject')} />}
      <Adjustments {...props} />
    </>
  );
}
