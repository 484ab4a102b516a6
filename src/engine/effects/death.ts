import * as v from 'valibot';
import { profileOf } from '../creature/profile.ts';
import { changeLife, die } from '../life/death.ts';
import { word } from '../schema/fields.ts';
import { operation } from './common.ts';
import { tagsOf } from './descriptor.ts';
import { creatureIn, type Impact, type Landing } from './impact.ts';

/** The target dies or is destroyed. With `ifSlain`, it only says what is left of one that the spell's damage has dropped. */
export const death = operation('death', { body: v.optional(word(['part', 'none'])), ifSlain: v.optional(v.boolean()) });

export function slay(
  { play, spell }: Landing,
  impact: Impact,
  { body, ifSlain }: v.InferOutput<typeof death>,
): undefined {
  const who = creatureIn(impact);
  if (who === undefined) return;
  const creature = play.creature(who);
  if (ifSlain && creature.life.diedAt === null && (profileOf(creature).hp?.current ?? 1) > 0) return;
  die(play, who, tagsOf(spell).has('death'));
  if (body) changeLife(play, who, { body });
}
