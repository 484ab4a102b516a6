import type { BonusType } from '../../engine/index.ts';
import { findSize, findType, subtypeId } from '../names/creatures.ts';
import type { Defence, Included, ParsedCreature } from '../parsed.ts';
import { at, listAt, numberAt, textAt } from '../tree.ts';

const AC_PARTS: Readonly<Record<string, BonusType>> = {
  fromarmor: 'armor',
  fromshield: 'shield',
  fromnatural: 'natural-armor',
  fromdeflect: 'deflection',
  fromdodge: 'dodge',
};
const GROUPS: Readonly<Record<string, Defence['kind']>> = {
  defensive: 'ability',
  damagereduction: 'reduction',
  immunities: 'immunity',
  resistances: 'resistance',
  weaknesses: 'weakness',
};

/** Early versions give only the long name: "Energy Resistance, Cold (20)". */
function shortName(special: unknown): string {
  const name = textAt(special, '@name');
  const plain = name.replace(/^(?:(?:Damage|Energy) Resistance,|Damage Reduction) ([^(]*)\((\d[^)]*)\)/, '$1$2');
  return plain === name ? textAt(special, '@shortname') || name : plain;
}

function includedOf(character: unknown): Included[] {
  const ac = Object.entries(AC_PARTS).map(
    ([field, type]): Included => ({ to: 'ac', type, value: numberAt(character, `armorclass.@${field}`) ?? 0 }),
  );
  const resistances = listAt(character, 'saves.save').map((save) => numberAt(save, '@fromresist') ?? 0);
  const value = resistances.length > 0 ? Math.min(...resistances) : 0;
  return [...ac, { to: 'saves', type: 'resistance', value }];
}

export function readDefences(character: unknown): Pick<ParsedCreature, 'figures' | 'defences' | 'included'> {
  const types = listAt(character, 'types.type').filter((one) => !textAt(one, '@name').startsWith('Augmented'));
  const type = types.find((one) => at(one, '@active') === 'yes') ?? types[0];
  const ac = (field: string): number | undefined => numberAt(character, `armorclass.@${field}`);
  const situational = ['armorclass', 'saves.allsaves']
    .map((path) => at(character, path))
    .concat(listAt(character, 'saves.save'))
    .map((node): Defence => ({ kind: 'other', text: textAt(node, 'situationalmodifiers.@text') }));
  const specials = Object.entries(GROUPS).flatMap(([group, kind]) =>
    listAt(character, `${group}.special`).map((special): Defence => ({ kind, text: shortName(special) })),
  );
  return {
    figures: {
      hp: numberAt(character, 'health.@hitpoints'),
      ac: { total: ac('ac'), touch: ac('touch'), flatFooted: ac('flatfooted') },
      baseAttack: numberAt(character, 'attack.@baseattack'),
      cmd: numberAt(character, 'maneuvers.@cmd'),
      initiative: numberAt(character, 'initiative.@total'),
      size: findSize(textAt(character, 'size.@name')),
      type: findType(textAt(type, '@name')),
      subtypes: listAt(character, 'subtypes.subtype').map((one) => subtypeId(textAt(one, '@name'))),
    },
    defences: [...specials, ...situational].filter(({ text }) => text && !/^spell resistance/i.test(text)),
    included: includedOf(character),
  };
}
