import { buildOf } from '../../rules/creature/build.ts';
import type { State } from '../../rules/state/state.ts';
import { CliError, type Session } from '../session.ts';

/** Whom a step is about when nobody is named: the only creature, or else the only caster. */
export function soleCreature({ text }: Session, { creatures }: State): string {
  const casters = creatures.filter(({ sheet }) => buildOf(sheet).casters.length > 0);
  const ids = (casters.length > 0 ? casters : creatures).map(({ id }) => id);
  if (ids.length > 1) throw new CliError(text.usage.whichCreature(ids));
  if (ids[0] === undefined) throw new CliError(text.usage.noCreature);
  return ids[0];
}
