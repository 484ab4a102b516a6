import type { OtherClass } from './types.ts';

export const OTHER_CLASSES: Readonly<Record<string, OtherClass>> = {
  barbarian: { name: { en: 'Barbarian', fr: 'Barbare' } },
  fighter: { name: { en: 'Fighter', fr: 'Guerrier' } },
  monk: { name: { en: 'Monk', fr: 'Moine' } },
  rogue: { name: { en: 'Rogue', fr: 'Roublard' } },
  'unchained-barbarian': { name: { en: 'Unchained barbarian', fr: 'Barbare unchained' } },
  'unchained-monk': { name: { en: 'Unchained monk', fr: 'Moine unchained' } },
  'unchained-rogue': { name: { en: 'Unchained rogue', fr: 'Roublard unchained' } },

  brawler: { name: { en: 'Brawler', fr: 'Lutteur' } },
  cavalier: { name: { en: 'Cavalier', fr: 'Chevalier' } },
  gunslinger: { name: { en: 'Gunslinger', fr: 'Pistolier' } },
  kineticist: { name: { en: 'Kineticist', fr: 'Cinétiste' } },
  ninja: { name: { en: 'Ninja', fr: 'Ninja' } },
  samurai: { name: { en: 'Samurai', fr: 'Samouraï' } },
  shifter: { name: { en: 'Shifter', fr: 'Métamorphe' } },
  slayer: { name: { en: 'Slayer', fr: 'Tueur' } },
  swashbuckler: { name: { en: 'Swashbuckler', fr: 'Bretteur' } },
  vigilante: { name: { en: 'Vigilante', fr: 'Justicier' } },

  aristocrat: { name: { en: 'Aristocrat', fr: 'Noble' } },
  commoner: { name: { en: 'Commoner', fr: 'Homme du peuple' } },
  expert: { name: { en: 'Expert', fr: 'Expert' } },
  warrior: { name: { en: 'Warrior', fr: "Homme d'armes" } },

  assassin: { name: { en: 'Assassin', fr: 'Assassin' } },
  duelist: { name: { en: 'Duelist', fr: 'Duelliste' } },
  'pathfinder-chronicler': { name: { en: 'Pathfinder chronicler', fr: 'Chroniqueur' } },
  shadowdancer: { name: { en: 'Shadowdancer', fr: 'Maître des ombres' } },
  'battle-herald': { name: { en: 'Battle herald', fr: 'Héraut de bataille' } },
  'horizon-walker': { name: { en: 'Horizon walker', fr: "Arpenteur d'horizon" } },
  'master-spy': { name: { en: 'Master spy', fr: 'Maître espion' } },
  'stalwart-defender': { name: { en: 'Stalwart defender', fr: 'Fidèle défenseur' } },
  'aspis-agent': { name: { en: 'Aspis agent', fr: 'Agent du consortium' } },
  'living-monolith': { name: { en: 'Living monolith', fr: 'Monolithe vivant' } },
  'noble-scion': { name: { en: 'Noble scion', fr: 'Héritier noble' } },
};
