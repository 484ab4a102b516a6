import type { Origin } from '../../engine/index.ts';
import { detailed } from '../../text/intl.ts';
import type { Messages } from '../../text/messages.ts';
import { units } from './units.ts';

const { count, number } = units;

/** What a term is called, before its value. */
const reasons: Messages<Origin, 'reason'> = {
  base: () => 'base',
  'class-level': ({ source = '' }, name) => `${name.class(source).toLowerCase()} level`,
  prestige: ({ source = '' }, name) => name.class(source).toLowerCase(),
  'class-offset': ({ source = '' }, name) => `${name.class(source).toLowerCase()} adjustment`,
  'caster-level': () => 'caster level',
  'caster-level-bonus': () => 'caster level bonus',
  stated: () => 'as stated',
  'least-ability': () => 'lowest ability that casts it',
  lowered: () => 'lowered by choice',
  minimum: () => 'raised to the minimum',
  maximum: () => 'capped',
  'negative-levels': () => 'negative levels',
  ability: ({ source = '' }, name) => name.ability(source),
  'ability-change': ({ source = '' }, name) => `change in ${name.ability(source)}`,
  'spell-level': () => 'spell level',
  'effective-level': () => 'effective level',
  damage: () => 'damage',
  'half-damage': () => 'half the damage',
  grappler: () => 'grappler’s CMB',
  'distracting-spell': () => 'DC of the distracting spell',
  'thought-component': () => 'thought component',
  fatigue: () => 'fatigue',
  'sleep-debt': () => 'sleep debt',
  school: () => 'school',
  'opposed-school': () => 'opposed school',
  'innate-magic': () => 'innate magic',
  domain: () => 'domain',
  'spontaneous-casting': () => 'spontaneous casting',
  'longer-incantation': () => 'longer incantation',
  skill: ({ source = '' }, name) => name.skill(source),
  save: ({ source = '' }, name) => name.save(source),
  'spell-resistance': () => 'spell resistance',
  'enemy-caster-level': () => 'opposing caster level',
  'opposing-roll': ({ source = '' }, name) => `${name.creature(source)}’s roll`,
  'greater-dispel': () => 'greater dispel magic',
  armor: () => 'armor',
  shield: () => 'shield',
  mithral: () => 'mithral',
  deafness: () => 'deafness',
  'days-without-book': ({ source }) =>
    detailed('no spellbook', source && `spell level × ${count(Number(source), 'day')} past the grace`),
  'intense-spells': () => 'Intense Spells',
  'spell-combat': () => 'spell combat',
  item: ({ source }, name) => (source ? name.item(source) : 'item'),
  feat: ({ source = '' }, name) => name.feat(source),
  spell: ({ source = '' }, name) => name.spell(source),
  effect: ({ source }) => source ?? 'effect',
  condition: ({ source = '' }, name) => name.condition(source).toLowerCase(),
  'own-bonus': ({ source }) => source ?? 'own bonus',
  printed: () => 'printed sheet',
  modifier: () => 'one-off modifier',
};

export const checks = {
  reasons,
  beaten: (term: string, by: string): string => `${term}: does not stack with ${by}`,
  repeated: (term: string): string => `${term}: one source counts only once`,
  conditional: (term: string, when: string): string => `${term}: only ${when}`,
  dc: 'DC',
  save: (save: string): string => `${save} save`,
  took10: 'take 10',
  against: 'against',
  passed: 'passed',
  failed: 'failed',
  weakerOnly: 'against weaker effects only',
  avoided: 'avoided',
  befell: 'the spell fails',
  natural: (die: number): string => `natural ${die}`,
  by: (margin: number): string => `by ${number(margin)}`,
  roll: (dice: number, sides: number): string =>
    dice === 1 ? `roll a d${sides}` : `roll ${dice}d${sides} and give the sum`,
  needs: (face: number, sides: number): string =>
    face === 1 ? 'any face passes' : face === sides ? `only ${face} passes` : `${face} or more`,
  hopeless: 'no face passes',
};
