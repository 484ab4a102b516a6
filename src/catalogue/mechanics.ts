import abjuration from '../../data/mechanics/abjuration.json' with { type: 'json' };
import conjuration from '../../data/mechanics/conjuration.json' with { type: 'json' };
import divination from '../../data/mechanics/divination.json' with { type: 'json' };
import enchantment from '../../data/mechanics/enchantment.json' with { type: 'json' };
import evocation from '../../data/mechanics/evocation.json' with { type: 'json' };
import illusion from '../../data/mechanics/illusion.json' with { type: 'json' };
import necromancy from '../../data/mechanics/necromancy.json' with { type: 'json' };
import transmutation from '../../data/mechanics/transmutation.json' with { type: 'json' };
import universal from '../../data/mechanics/universal.json' with { type: 'json' };
import type { Operation } from '../engine/index.ts';

/** What each spell does, by its id. The tests check it against the engine's schema. */
export const MECHANICS = {
  ...abjuration,
  ...conjuration,
  ...divination,
  ...enchantment,
  ...evocation,
  ...illusion,
  ...necromancy,
  ...transmutation,
  ...universal,
} as Readonly<Record<string, unknown>> as Readonly<Record<string, readonly Operation[]>>;
