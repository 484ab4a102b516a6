import { CLASSES } from '../rules/data/classes.ts';
import { fold } from '../rules/fold.ts';
import { actsOn, ofKind } from '../rules/operations/common.ts';
import { mainRoll, type Operation, usualOperations } from '../rules/operations/operation.ts';
import { touchOf } from '../rules/operations/touch.ts';
import { versionsOf } from '../rules/operations/version.ts';
import { asDice } from '../rules/spell/formula.ts';
import { withFormula } from '../rules/spell/look-up.ts';
import type { OptionKind } from '../rules/spell/source.ts';
import type { Spell } from '../rules/spell/spell.ts';
import { GRANTS, type Language } from '../rules/vocabulary.ts';
import { commas, detailed, lower, spaced } from './intl.ts';
import { entry } from './messages.ts';
import { spellName } from './names.ts';
import { rowsOf } from './rows.ts';
import { formulaText, scaledText } from './scaling.ts';
import type { Row, SpellCard } from './shapes.ts';
import { aimText, castingTimeText, componentsText, durationText, rangeText, saveText } from './stat-block.ts';
import { bonusText } from './terms.ts';
import type { Voice } from './voice.ts';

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

function bonusLines(voice: Voice, bonus: Extract<Operation, { kind: 'bonus' }>): string[] {
  const { count, plus = 0 } = asDice(bonus.value);
  const rolled = formulaText(voice, bonus.value);
  const value =
    count === 0
      ? scaledText(voice, plus, (amount) => voice.units.signed(bonus.penalty ? -amount : amount))
      : `${bonus.penalty ? '−' : '+'}${plus ? `(${rolled})` : rolled}`;
  return bonus.to.map((to) => bonusText(voice, { ...bonus, to }, value));
}

function statBlock(voice: Voice, spell: Spell): Row[] {
  const { name, spells } = voice;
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
    [rows.castingTime, castingTimeText(voice, spell.castingTime)],
    [rows.components, componentsText(voice, spell.components)],
    [rows.range, rangeText(voice, spell.range)],
    [rows[spell.aim.kind === 'see-description' ? 'target' : spell.aim.kind], aimText(voice, spell.aim)],
    [rows.duration, durationText(voice, spell.duration)],
    [rows.save, saveText(voice, spell.save)],
    [rows.resistance, resistance[spell.resistance]],
  );
}

export function spellCard(voice: Voice, spell: Spell): SpellCard {
  const { lang, name, spells, units } = voice;
  const { rows } = spells;
  const note = voice.state?.notes.find((noted) => noted.spell === spell.id);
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
          formulaText(voice, roll.amount),
          !actsOn(roll, 'cast') && spells.later,
          note?.formula && spells.ownFormula,
        ),
    ],
    [rows.strikes, roll?.strikes && scaledText(voice, roll.strikes, units.number)],
    [
      rows.bonuses,
      ofKind(usual, 'bonus')
        .flatMap((bonus) => bonusLines(voice, bonus))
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
        .map((version) => units.typeset(version.name[lang]))
        .join(units.semicolon),
    ],
    [rows.counters, commas(...ofKind(spell.mechanics, 'opposite').flatMap((one) => one.spells.map(name.spell)))],
    [rows.source, spell.source],
  );
  const other: Language = lang === 'en' ? 'fr' : 'en';
  const [title, otherName] = [spellName(spell, lang), spellName(spell, other)];
  return {
    title,
    ...(spell.name.fr !== undefined && spell.name.fr !== spell.name.en && { otherName }),
    rows: [...statBlock(voice, spell), ...figures],
    ...(note?.text && { note: note.text }),
    links: [lang, other].flatMap((language) => {
      const url = spell.links?.[language];
      return url ? { label: spells.links[language], url } : [];
    }),
  };
}
