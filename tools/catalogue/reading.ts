import type { SpellFacts } from '../../src/engine/spell/spell.ts';
import { parseAim } from './parse/aim.ts';
import { parseComponents } from './parse/components.ts';
import { parseDuration } from './parse/duration.ts';
import { parseCastingTime, parseRange, parseResistance, parseSave } from './parse/figures.ts';

export type SourceName = 'pfdata' | 'foundry' | 'wiki';

export const SUBSCHOOLS = [
  'calling',
  'charm',
  'compulsion',
  'creation',
  'figment',
  'glamer',
  'haunted',
  'healing',
  'pattern',
  'phantasm',
  'polymorph',
  'scrying',
  'shadow',
  'summoning',
  'teleportation',
];

/** What one source says of one spell. It abstains on whatever it leaves out. */
export interface Reading extends Partial<Omit<SpellFacts, 'id' | 'name' | 'links' | 'domains' | 'grants'>> {
  readonly name: string;
}

/** The lines of a stat block, in the words of the English books. */
export interface StatBlock {
  readonly components?: string;
  readonly castingTime?: string;
  readonly range?: string;
  readonly target?: string;
  readonly area?: string;
  readonly effect?: string;
  readonly duration?: string;
  readonly save?: string;
  readonly resistance?: string;
}

export function readStatBlock(block: StatBlock): Omit<Reading, 'name'> {
  const aims = (['target', 'area', 'effect'] as const).flatMap((kind) =>
    block[kind] ? parseAim(kind, block[kind]) : [],
  );
  const [aim] = aims;
  const range = block.range ? parseRange(block.range) : undefined;
  return {
    // The stat block of a personal spell has no line for these two.
    ...(range?.kind === 'personal' && { save: { kind: 'none' }, resistance: 'no' }),
    ...(block.components && { components: parseComponents(block.components) }),
    ...(block.castingTime && { castingTime: parseCastingTime(block.castingTime) }),
    ...(range && { range }),
    ...(aim && { aim: aims.length > 1 && aim.kind !== 'see-description' ? { ...aim, seeDescription: true } : aim }),
    ...(block.duration && { duration: parseDuration(block.duration) }),
    ...(block.save && { save: parseSave(block.save) }),
    ...(block.resistance && { resistance: parseResistance(block.resistance) }),
  };
}
