import type { Caster } from '../../rules/creature/casters.ts';
import { type Profile, profileOf } from '../../rules/creature/profile.ts';
import type { ClassEntry, Sheet } from '../../rules/schema/sheet.ts';
import { apply } from '../../rules/state/apply.ts';
import { creatureOf, EMPTY_STATE } from '../../rules/state/state.ts';

export interface Derived {
  readonly profile: Profile;
  readonly caster: Caster;
}

/** What the rules make of one class of the sheet as it stands. The engine remembers a sheet, hence the copy. */
export function derive(sheet: Sheet, entry: ClassEntry): Derived {
  const copy = { ...sheet, classes: sheet.classes?.map((own) => ({ ...own })) };
  const profile = profileOf(creatureOf(apply(EMPTY_STATE, { type: 'joined', sheet: copy }), sheet.id));
  return { profile, caster: profile.build.casters.find(({ id }) => id === entry.class) as Caster };
}
