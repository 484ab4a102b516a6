import {
  actsOn,
  asDice,
  CLASSES,
  fold,
  GRANTS,
  mainRoll,
  nameIn,
  type Operation,
  type OptionKind,
  ofKind,
  type Spell,
  touchOf,
  usualOperations,
  versionsOf,
  withFormula,
} from '../engine/index.ts';
import { commas, detailed, lower, spaced } from './intl.ts';
import type { Locale } from './locale.ts';
import { entry } from './messages.ts';
import { otherLanguage, otherNameOf } from './names.ts';
import { rowsOf } from './rows.ts';
import { formulaText, scaledText } from './scaling.ts';
import type { Row, SpellCard } from './shapes.ts';
import { aimText, castingTimeText, componentsText, durationText, rangeText, saveText } from './stat-block.ts';
import { bonusText } from './terms.ts';

function levelsText(
  levels: Readonly<Record<string, number>> | undefined,
  name: (id: string) => string | undefined,
): string {
  return commas(
    ...Object.entries(levels ?? {})
      .map(([id, level]) => name(id) && `${name(id)} ${level}`)
      .sort((a = '', b = '') => (fold(a) < fold(b) ? -1 : 1)),
  );
}

function bonusLines(locale: Locale, bonus: Extract<Operation, { kind: 'bonus' }>): string[] {
  const { count, plus = 0 } = asDice(bonus.value);
  const rolled = formulaText(locale, bonus.value);
  const value =
    count === 0
      ? scaledText(locale, plus, (amount) => locale.units.signed(bonus.penalty ? -amount : amount))
      : `${bonus.penalty ? '−' : '+'}${plus ? `(${rolled})` : rolled}`;
  return bonus.to.map((to) => bonusText(locale, { ...bonus, to }, value));
}

function statBlock(locale: Locale, spell: Spell): Row[] {
  const { name, spells } = locale;
  const { rows } = spells;
  const descriptors = commas(...spell.descriptors.map((id) => lower(name.descriptor(id))));
  const school = detailed(
    name.school(spell.school),
    ...(spell.subschools ?? []).map((id) => lower(name.subschool(id))),
  );
  const options = (kind: OptionKind): [string, string] => [
    name.optionKind(kind),
    levelsText(kind === 'domain' ? spell.domains : spell.grants?.[kind], (id) => name.option(kind, id)),
  ];
  const resistance = {
    yes: spells.yes,
    no: spells.no,
    harmless: detailed(spells.yes, spells.harmless),
    'see-description': spells.seeDescription,
  };
  return rowsOf(
    [rows.school, spaced(school, descriptors && `[${descriptors}]`)],
    [rows.level, levelsText(spell.levels, (id) => entry(CLASSES, id) && name.class(id).toLowerCase())],
    ...(['domain', ...GRANTS] as const).map(options),
    [rows.castingTime, castingTimeText(locale, spell.castingTime)],
    [rows.components, componentsText(locale, spell.components)],
    [rows.range, rangeText(locale, spell.range)],
    [rows[spell.aim.kind === 'see-description' ? 'target' : spell.aim.kind], aimText(locale, spell.aim)],
    [rows.duration, durationText(locale, spell.duration)],
    [rows.save, saveText(locale, spell.save)],
    [rows.resistance, resistance[spell.resistance]],
  );
}

export function spellCard(locale: Locale, spell: Spell): SpellCard {
  const { lang, name, spells, units } = locale;
  const { rows } = spells;
  const note = locale.state.notes.find((noted) => noted.spell === spell.id);
  const played = note?.formula ? withFormula(spell, note.formula) : spell;
  const roll = mainRoll(played);
  const touch = touchOf(spell);
  const usual = usualOperations(spell).filter((one) => !one.if);
  const figures = rowsOf(
    [rows.attack, touch && spells.touch[touch]],
    [
      name.check(roll?.kind === 'heal' ? 'healing' : 'damage'),
      roll &&
        commas(
          formulaText(locale, roll.amount),
          !actsOn(roll, 'cast') && spells.later,
          note?.formula && spells.ownFormula,
        ),
    ],
    [rows.strikes, roll?.strikes && scaledText(locale, roll.strikes, units.number)],
    [
      rows.bonuses,
      ofKind(usual, 'bonus')
        .flatMap((bonus) => bonusLines(locale, bonus))
        .join(units.semicolon),
    ],
    [
      rows.conditions,
      commas(
        ...ofKind(usual, 'condition').flatMap(({ conditions }) => conditions.map((id) => lower(name.condition(id)))),
      ),
    ],
    [
      rows.versions,
      versionsOf(spell)
        .map((version) => units.typeset(nameIn(version.name, lang)))
        .join(units.semicolon),
    ],
    [rows.counters, commas(...ofKind(spell.mechanics, 'opposite').flatMap((one) => one.spells.map(name.spell)))],
    [rows.source, spell.source],
  );
  const other = otherLanguage(lang);
  const otherName = otherNameOf(spell, lang);
  return {
    title: units.typeset(nameIn(spell.name, lang)),
    ...(otherName && { otherName }),
    rows: [...statBlock(locale, spell), ...figures],
    ...(note?.text && { note: note.text }),
    links: [otherLanguage(other), other].flatMap((language) => {
      const url = spell.links?.[language];
      return url ? { label: spells.links[language], url } : [];
    }),
  };
}
