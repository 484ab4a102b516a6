import { ARMORS, SHIELDS } from '../../rules/data/armor.ts';
import type { Sheet } from '../../rules/schema/sheet.ts';
import { indexNames, keyWords, namedIn } from '../names/key.ts';
import { withNotes } from '../phrases.ts';
import type { Context } from './context.ts';

const INDEX = indexNames([...Object.entries(ARMORS), ...Object.entries(SHIELDS)], {
  'elven chain': 'chainmail',
  'cotte de mailles elfique': 'chainmail',
  'mithral shirt': 'chain-shirt',
  'rhino hide': 'hide',
  'cuir clouté': 'studded-leather',
  'armure de cuir clouté': 'studded-leather',
  'heavy shield': 'heavy-steel-shield',
  'light shield': 'light-steel-shield',
  'shield, heavy steel': 'heavy-steel-shield',
  'shield, heavy wooden': 'heavy-wooden-shield',
  'shield, light steel': 'light-steel-shield',
  'shield, light wooden': 'light-wooden-shield',
  écu: 'heavy-steel-shield',
  rondache: 'light-steel-shield',
});
/** These words are also what belts and pouches are made of. */
const MATERIALS = ['leather', 'hide', 'padded'];
const MITHRAL = /mithr[ai]l|elven chain|mailles elfique/i;
const NOT_WORN = /\b(?:barding|barde|scrolls?|wands?|potions?|oils?|parchemins?|baguettes?|huiles?)\b/i;
const SOME_ARMOR = /^(?!.*(?:of|natural) armou?r$).*\barmou?r$|^armure\b/i;

/** The first armour and the first shield that the gear names. */
export function readArmor({ parsed, report }: Context): Pick<Sheet, 'armor' | 'shield'> {
  const worn: Pick<Sheet, 'armor' | 'shield'> = {};
  for (const { text } of parsed.gear.filter((item) => item.worn !== false && !NOT_WORN.test(item.text))) {
    const { name } = withNotes(text);
    const id = namedIn(name, INDEX).at(-1);
    const isArmor = /armou?r|armure/i.test(name) || keyWords(name).at(-1) === id;
    if (!id || (MATERIALS.includes(id) && !isArmor)) {
      if (SOME_ARMOR.test(name)) report('item', text);
    } else worn[id in SHIELDS ? 'shield' : 'armor'] ??= { id, mithral: MITHRAL.test(text) || undefined };
  }
  return worn;
}
