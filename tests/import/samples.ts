import { catalogue } from '../../src/catalogue/index.ts';
import { ImportError, importCharacters } from '../../src/import/index.ts';
import { createTable } from '../../src/index.ts';

export const read = (input) => importCharacters(input, catalogue);
export const sheetOf = (input) => read(input).creatures[0];
export const unreadOf = (input) => read(input).unread.map(({ code, text }) => `${code}: ${text}`);

export function statusOf(input) {
  const sheet = sheetOf(input);
  return createTable({ rules: 'standard', creatures: [sheet] }).status(sheet.id);
}

export function problemOf(input) {
  try {
    read(input);
  } catch (error) {
    if (error instanceof ImportError) return error.problem;
    throw error;
  }
  return undefined;
}

export function block({ classes, spells, scores = 'Int 16, Wis 16, Cha 16', feats = '', gear = '', name = 'Sample' }) {
  return [
    `${name} CR 5`,
    'XP 1,600',
    classes && `Human ${classes}`,
    'N Medium humanoid (human)',
    'Init +1; Senses Perception +3',
    'OFFENSE',
    spells,
    'STATISTICS',
    `Str 10, Dex 12, Con 12, ${scores}`,
    feats && `Feats ${feats}`,
    gear && `Gear ${gear}`,
  ].join('\n');
}

export const EVOKER = `Ash Warden CR 4
XP 1,200
Elf evoker 5
LE Medium humanoid (elf)
Init +2; Senses low-light vision; Perception +2
DEFENSE
AC 12, touch 12, flat-footed 10 (+2 Dex)
hp 20 (5d6)
Fort –1, Ref +3, Will +4; +2 vs. enchantments
SR 11
OFFENSE
Speed 30 ft.
Spell-Like Abilities (CL 3rd; concentration +2)
1/day—faerie fire
Arcane School Spell-Like Abilities (CL 5th; concentration +9)
7/day—force missile (1d4+2)
Evoker Spells Prepared (CL 5th; concentration +9)
3rd—fireball (2, DC 18), extended invisibility
2nd—flaming sphere (DC 17), mirror image, web (2, DC 16)
1st—burning hands (DC 16), mage armor, magic missile (2), summon monster I
0 (at will)—detect magic, light, mage hand, read magic
Opposition Schools enchantment, necromancy
TACTICS
Base Statistics Without fox’s cunning, the warden’s statistics are Int 14; Skills Spellcraft +10.
STATISTICS
Str 8, Dex 14, Con 7, Int 18, Wis 10, Cha 9
Base Atk +2; CMB +1; CMD 13
Feats Dodge, Extend Spell, Scribe Scroll, Spell Focus (evocation)
Skills Perception +2, Spellcraft +12 (+14 to identify magic items)
Languages Common, Elven
SQ arcane bond (amulet), elven magic
Combat Gear potions of cure light wounds (2), scroll of fly, wand of shocking grasp (CL 3rd, 12 charges); Other Gear +1 mithral buckler, leather pouch, lesser silent metamagic rod, pearl of power (2nd), spellbook (contains all prepared spells plus grease and shield)
`;

export const PRETRESSE = `Sœur des brumes
FP 2
PX 600
Naine prêtresse de Gozreh 3
Humanoïde (nain) de taille M, NM
Init +0 ; Sens vision dans le noir à 18 m ; Perception +3
Défense
pv 20 (3d8+3)
Réf +1, Vig +4, Vol +6
Attaque
Sorts de prêtre préparés (NLS 3 ; concentration +6)
2e — immobilisation de personne (DD 15), bénédiction à extension de durée, nappe de brouillardD
1er — bouclier de la foi (x2), injonction (DD 14), brume de dissimulationD
0 (à volonté) — création d’eau, lumière
D sort de domaine ; Domaines Air, Eau
Caractéristiques
For 12, Dex 10, Con 13, Int 10, Sag 16, Cha 8
Dons Extension de durée, Magie de guerre
Compétences Art de la magie +4
Équipement de combat potions de flou, de vol et d’invisibilité, baguette de soins légers (20 charges) ; Équipement divers cotte de mailles de maître, écu en bois
`;

export function saveDcOf(input, spell) {
  const sheet = sheetOf(input);
  return createTable({ rules: 'standard', creatures: [sheet] }).cast({ who: sheet.id, spell }).spell.saveDc;
}
