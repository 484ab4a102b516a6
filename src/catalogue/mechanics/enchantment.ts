import type { Mechanics } from '../../rules/spell/mechanics.ts';
import type { Statistic } from '../../rules/vocabulary.ts';
import {
  bonus,
  each,
  flat,
  gives,
  HOSTILE,
  HOUR,
  type MechanicsTable,
  MINUTE,
  minutes,
  PEACEFUL,
  penalty,
  perLevels,
  roll,
  rolledPenalty,
  strongerThan,
  UNDISPELLABLE,
  version,
  when,
  withForms,
} from './builders.ts';
import { AGAINST_FEAR, FEAR_SPELLS } from './shared.ts';

const CONTROL: Mechanics = { mentalControl: true };
const HELD: Mechanics = { conditions: ['paralyzed'] };
const DAZED: Mechanics = { conditions: ['dazed'] };
const COURAGE = gives(bonus('attack', 'morale', 1), bonus('saves', 'morale', 1, AGAINST_FEAR));
const DANCE = gives(penalty('ac', 4), penalty('reflex', 10));
const HEROIC_ROLLS: readonly Statistic[] = ['attack', 'saves', 'skills'];
const PRAYER_ROLLS: readonly Statistic[] = [...HEROIC_ROLLS, 'damage'];
const HOPE_ROLLS: readonly Statistic[] = [...PRAYER_ROLLS, 'abilityChecks'];

/** The penalty grows for four days. */
function geas(eachDay: number): Mechanics {
  const kept = when(
    `for each day kept from obeying, to −${4 * eachDay}`,
    `par jour sans pouvoir obéir, jusqu’à −${4 * eachDay}`,
  );
  return {
    ...gives(penalty(['str', 'dex', 'con', 'int', 'wis', 'cha'], eachDay, kept)),
    ...CONTROL,
    ...HOSTILE,
    undispellable: 'curse',
  };
}

export const ENCHANTMENT: MechanicsTable = {
  aid: COURAGE,
  antipathy: { onSave: gives(penalty('dex', 4)), opposes: ['sympathy'] },
  aphasia: { conditions: ['silenced'] },
  bane: { ...gives(penalty('attack', 1), penalty('saves', 1, AGAINST_FEAR)), opposes: ['bless'] },
  binding: UNDISPELLABLE,
  bless: { ...COURAGE, opposes: ['bane'] },
  ...withForms('cacophonous-call', { conditions: ['nauseated'] }, 'mass'),
  'calm-emotions': {
    moots: [
      'aid',
      'bless',
      'good-hope',
      'heroism',
      'greater-heroism',
      'heroes-feast',
      'rage',
      'confusion',
      'lesser-confusion',
      ...FEAR_SPELLS,
    ],
    opposes: ['unbreakable-heart'],
  },
  ...each(['charm-animal', 'command', 'demand', 'dominate-animal', 'dominate-monster', 'dominate-person'], CONTROL),
  ...withForms('charm-monster', CONTROL, 'mass'),
  ...withForms('charm-person', CONTROL, 'mass'),
  'greater-command': { ...CONTROL, ...strongerThan('command') },
  'lesser-confusion': strongerThan('confusion', -1),
  'crushing-despair': { ...gives(penalty(HOPE_ROLLS, 2)), opposes: ['good-hope'] },
  ...withForms('daze', DAZED, 'mass'),
  'daze-monster': DAZED,
  ...each(['deep-slumber', 'sleep'], { conditions: ['unconscious'] }),
  'geas-quest': geas(3),
  'lesser-geas': geas(2),
  'good-hope': { ...gives(bonus(HOPE_ROLLS, 'morale', 2)), opposes: ['crushing-despair'] },
  heroism: gives(bonus(HEROIC_ROLLS, 'morale', 2)),
  'greater-heroism': { ...gives(bonus(HEROIC_ROLLS, 'morale', 4)), ...strongerThan('heroism'), moots: FEAR_SPELLS },
  'hold-animal': HELD,
  ...withForms('hold-monster', HELD, 'mass'),
  ...withForms('hold-person', HELD, 'mass'),
  'irresistible-dance': { touch: 'melee', ...DANCE, onSave: { ...DANCE, rounds: flat(1) } },
  lullaby: gives(penalty('perception', 5), penalty('will', 2, when('against sleep', 'contre le sommeil'))),
  'mind-fog': {
    ...gives(penalty('will', 10), penalty('abilityChecks', 10, when('on Wisdom checks', 'aux tests de Sagesse'))),
    // The fog's half hour, and its after-effect.
    rounds: roll(2, 6, 30 * MINUTE),
  },
  'power-word-blind': {
    conditions: ['blinded'],
    versions: {
      'up-to-50': version('50 hp or fewer', '50 pv ou moins', { rounds: 'permanent' }),
      'up-to-100': version('51 to 100 hp', 'De 51 à 100 pv', { rounds: minutes(roll(1, 4, 1)) }),
      'up-to-200': version('101 to 200 hp', 'De 101 à 200 pv', { rounds: roll(1, 4, 1) }),
    },
    ...HOSTILE,
  },
  'power-word-kill': HOSTILE,
  'power-word-stun': {
    conditions: ['stunned'],
    versions: {
      'up-to-50': version('50 hp or fewer', '50 pv ou moins', { rounds: roll(4, 4) }),
      'up-to-100': version('51 to 100 hp', 'De 51 à 100 pv', { rounds: roll(2, 4) }),
      'up-to-150': version('101 to 150 hp', 'De 101 à 150 pv', { rounds: roll(1, 4) }),
    },
    ...HOSTILE,
  },
  prayer: { ...gives(bonus(PRAYER_ROLLS, 'luck', 1)), foes: gives(penalty(PRAYER_ROLLS, 1)) },
  rage: { ...gives(bonus(['str', 'con'], 'morale', 2), bonus('will', 'morale', 1), penalty('ac', 2)), ...PEACEFUL },
  'reckless-infatuation': { counters: ['unadulterated-loathing'] },
  ...withForms('suggestion', CONTROL, 'mass'),
  'symbol-of-persuasion': { ...CONTROL, rounds: flat({ gain: HOUR }) },
  'symbol-of-sleep': { conditions: ['unconscious'], rounds: { ...roll(3, 6), times: 10 * MINUTE } },
  'symbol-of-stunning': { conditions: ['stunned'], rounds: roll(1, 6) },
  sympathy: { opposes: ['antipathy'] },
  'touch-of-idiocy': { touch: 'melee', bonuses: [rolledPenalty('int'), rolledPenalty('wis'), rolledPenalty('cha')] },
  'unadulterated-loathing': { counters: ['reckless-infatuation'] },
  'unbreakable-heart': {
    ...gives(
      bonus(
        'saves',
        'morale',
        4,
        when(
          'against negative emotions, or harming an ally',
          'contre les émotions négatives, ou pour ne pas nuire à un allié',
        ),
      ),
    ),
    moots: ['crushing-despair', 'rage', 'confusion', ...FEAR_SPELLS],
  },
  'unprepared-combatant': gives(penalty(['initiative', 'reflex'], 4)),
  wrath: gives(
    bonus(
      ['attack', 'damage', 'spellPenetration'],
      'morale',
      perLevels(3, 3),
      when('against the chosen enemy', 'contre l’ennemi désigné'),
    ),
  ),
};
