import { ABILITIES } from '../../../engine/index.ts';
import type { Wording } from '../../../text/index.ts';
import { detailed, lower } from '../../../text/intl.ts';
import type { Path } from '../../drafts/merge.ts';
import { wordsIn } from '../../shell/words.ts';

/** What the editor calls the field of a sheet at that path. */
export function fieldName([field = '', key = '', part]: Path, w: Wording): string | undefined {
  const t = { ...wordsIn(w.lang).characters, ...wordsIn(w.lang).editor };
  if (field === 'classes' && key) return detailed(w.name.class(key), part === 'level' && lower(t.level));
  const ability = field === 'abilities' && ABILITIES.find((id) => id === key);
  if (ability) return w.name.ability(ability);
  const names: Record<string, string> = {
    name: t.name,
    classes: t.class,
    feats: t.feats,
    saves: w.name.statistic('saves'),
    skills: w.name.statistic('skills'),
    spellResistance: t.resistance,
    armor: t.armor,
    shield: t.shield,
    bonuses: t.bonuses,
    side: t.side,
    hitDice: t.hitDice,
    alignment: t.alignment,
    deity: t.deity,
  };
  return names[field];
}
