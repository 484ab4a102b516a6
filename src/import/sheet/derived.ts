import type { Caster, ClassEntry, Sheet } from '../../engine/index.ts';
import { apply, creatureOf, EMPTY_STATE, type Profile, profileOf } from '../../engine/index.ts';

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
