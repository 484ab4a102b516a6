import type { SpellFacts } from '../../src/rules/spell/spell.ts';
import { parseAim } from './parse/aim.ts';
import { parseComponents } from './parse/components.ts';
import { parseDuration } from './parse/duration.ts';
import { parseCastingTime, parseRange, parseResistance, parseSave } from './parse/figures.ts';

export type SourceName = 'pfdata' | 'foundry' | 'wiki';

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
  return {
    ...(block.components && { components: parseComponents(block.components) }),
    ...(block.castingTime && { castingTime: parseCastingTime(block.castingTime) }),
    ...(block.range && { range: parseRange(block.range) }),
    ...(aim && { aim: aims.length > 1 ? { ...aim, seeDescription: true } : aim }),
    ...(block.duration && { duration: parseDuration(block.duration) }),
    ...(block.save && { save: parseSave(block.save) }),
    ...(block.resistance && { resistance: parseResistance(block.resistance) }),
  };
}
