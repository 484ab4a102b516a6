import type { balance as en } from '../en/balance.ts';
import { units } from './units.ts';

const { count, number } = units;

export const balance: typeof en = {
  title: 'La magie sans emplacements face aux règles standard',
  standard: 'Règles standard',
  slotless: 'Sans emplacements',
  defaults: 'réglages par défaut',
  dc: (base, perLevel) => `DD ${base === 0 ? '' : `${number(base)} + `}${number(perLevel)} × niveau du sort`,
  yes: 'oui',
  no: 'non',
  range: (least, most) => `${least} à ${most}`,
  day: (fights, rounds, rest) =>
    `Une journée compte ${count(fights, 'combat')} de ${count(rounds, 'round')}${fights > 1 ? `, ${rest ? `à ${rest} d’intervalle` : 'sans pause'}` : ''}, et le personnage tente un sort à chaque round.`,
  assumptions: {
    title: 'Hypothèses',
    alone:
      'Chaque niveau de sort est étudié seul\u00a0: le personnage ne tente rien d’autre de la journée et ne renonce jamais, même sans aucune chance. Un joueur qui baisse de niveau à mesure qu’il fatigue lance plus de sorts, avec moins d’incidents.',
    fight:
      'En combat, on ne fait pas 10, on ne rallonge pas l’incantation, on n’utilise ni objet fétiche ni objet magique, et rien ne distrait le personnage. Seules les pauses font avancer l’horloge.',
    neutral:
      'Les sorts sont neutres, sans école ni domaine. Seule compte une affinité valable pour tous les sorts, comme celle de l’ensorceleur\u00a0; une école ou un domaine n’ajoute que son emplacement.',
    favoured:
      'Les sorts sont ceux de l’école, du domaine ou du mystère du personnage, s’il en a, et profitent de cette affinité.',
    rested:
      'Le personnage commence reposé, sans sort actif. L’armure et les bonus permanents comptent. Les sorts de niveau 0 sont laissés de côté.',
    exact:
      'Tous les chiffres sont exacts\u00a0: ils sont calculés avec les règles du jeu, et arrondis pour la lecture.',
  },
  glossary: 'Lire les tableaux',
  columns: {
    caster: 'Personnage',
    classLevel: 'Niveau',
    spellLevel: 'Sort',
    bonus: 'Bonus',
    dc: 'DD',
    chance: 'Réussite',
    fight: 'Combat',
    day: 'Jour',
    slots: 'Empl.',
    mishaps: 'Incidents',
    unlimited: 'À volonté',
    calm: 'En faisant 10',
    power: 'Puissance',
  },
  meanings: {
    spellLevel: 'le niveau du sort',
    chance: 'les chances de le lancer du premier coup, reposé',
    fight: 'les sorts lancés au premier combat, en moyenne',
    day: 'les sorts lancés dans tous les combats de la journée, en moyenne',
    slots:
      'les emplacements quotidiens de ce niveau en règles standard, avec ceux en bonus et celui d’école ou de domaine',
    mishaps: 'les incidents magiques de la journée, en moyenne',
    unlimited:
      'le plus haut niveau de sort dont le test ne rate jamais hors combat, en faisant 10 et en se reposant au besoin',
    calm: 'hors combat\u00a0: combien de sorts d’affilée entre deux pauses, ou sinon la durée d’incantation nécessaire',
    power:
      'la somme des niveaux des sorts lancés dans les combats de la journée\u00a0: en standard, en partant des plus hauts emplacements, et sinon en s’en tenant au niveau de sort le plus rentable. ×2, c’est le double du standard',
  },
  inARow: (times, orMore) => (times === 1 ? 'une fois' : `${number(times)}${orMore ? '+' : ''} d’affilée`),
  overADay: 'plus d’un jour',
  none: 'aucun',
  overview: {
    title: 'En un coup d’œil',
    hint: 'La puissance additionne les niveaux des sorts lancés dans la journée\u00a0: ×2, c’est le double des règles standard. La réussite et les incidents sont ceux du plus haut niveau de sort.',
    ranges: 'Une fourchette donne les deux extrêmes, en commençant par celui du plus bas niveau de classe.',
    chance: 'Réussite',
    power: 'Puissance',
    mishaps: 'Incidents par jour',
  },
  summary: 'Le plus haut niveau de sort, par niveau de classe',
  details: 'Tous les niveaux de sort',
  risingScore: (ability, first, last) => `${ability} ${first}, puis jusqu’à ${last}`,
  noSpells: 'Aucun sort de niveau 1 ou plus\u00a0: le niveau de classe ou la caractéristique ne suffit pas.',
  barred: (spellLevel, classLevel) =>
    `À partir du niveau ${classLevel}, la caractéristique est trop basse pour les sorts de niveau ${spellLevel}. Le plus haut niveau de sort est alors celui qu’elle permet.`,
  armor: (chance) => `L’armure gêne dans les deux systèmes\u00a0: en règles standard, la réussite est de ${chance}.`,
  at: (value, level) => `${value} au niveau ${level}`,
  levels: (runs, several) => `${several ? 'aux niveaux' : 'au niveau'} ${runs}`,
  findings: {
    chance: 'Réussite au plus haut niveau de sort',
    bestAndWorst: (best, worst) => `De ${best} à seulement ${worst}`,
    always: (value) => `${value} à tous les niveaux`,
    ofSpellLevel: (chance, level) => `${chance} pour un sort de niveau ${level}`,
    power: 'Puissance\u00a0: niveaux de sort lancés en une journée de combats',
    stronger: (levels) => `plus qu’en règles standard ${levels}`,
    weaker: (levels) => `moins qu’en règles standard ${levels}`,
    even: 'autant qu’en règles standard',
    against: (slotless, level, standard) =>
      `${slotless} avec des sorts de niveau ${level}, contre ${standard} en règles standard`,
    unlimited: 'À volonté, hors combat',
    allUnlimited: 'Tous ses sorts, à tous les niveaux',
    allAt: (levels) => `tous ses sorts ${levels}`,
    shortBy: (most, classLevel) =>
      `au pire, tous sauf ${most > 1 ? `ses ${most} plus hauts niveaux` : 'son plus haut niveau'} de sort (niveau ${classLevel})`,
    upTo: (spellLevel) =>
      spellLevel === 0
        ? 'aucun niveau de sort'
        : `les sorts de niveau ${spellLevel}${spellLevel > 1 ? ' ou moins' : ''}`,
    mishaps: 'Incidents par jour, au plus haut niveau de sort',
    atWorst: (value, classLevel) => `Au pire ${value}, dès le niveau\u00a0${classLevel}`,
  },
  charts: {
    classLevel: 'Niveau de classe',
    spellLevel: 'Niveau du sort',
    newest: 'Plus haut niveau de sort',
    chance: 'Chances de réussite',
    chanceHint: 'premier essai, reposé',
    fight: 'Sorts par combat',
    day: 'Sorts par jour',
    meanHint: 'en moyenne',
    power: 'Puissance par jour',
    powerHint: 'Niveaux de sort cumulés\u00a0; sans emplacements, au niveau le plus rentable',
    unlimited: 'Niveau de sort à volonté',
    unlimitedHint: 'En faisant 10, avec des pauses, face au plus haut emplacement',
    mishaps: 'Incidents par jour',
  },
  csv: {
    name: 'Nom',
    class: 'Classe',
    rulings: 'Réglages',
    fights: 'Combats par jour',
    rounds: 'Rounds par combat',
    restMinutes: 'Minutes de pause',
    favoured: 'Sorts de prédilection',
    classLevel: 'Niveau de classe',
    score: 'Caractéristique',
    spellLevel: 'Niveau du sort',
    bonus: 'Bonus d’incantation',
    dc: 'DD',
    chance: 'Réussite (%)',
    fight: 'Sorts par combat',
    day: 'Sorts par jour',
    mishaps: 'Incidents par jour',
    inARow: 'D’affilée en faisant 10',
    calmRounds: 'Rounds d’incantation pour réussir à coup sûr',
    slots: 'Emplacements standard',
    standardChance: 'Réussite standard (%)',
    standardDay: 'Sorts par jour en standard',
  },
  command: {
    written: (file) => `Rapport écrit dans ${file}`,
    extension: 'Le nom du fichier doit se terminer par .html, .csv ou .json.',
    isCampaign: 'C’est le fichier de la campagne. Choisissez un autre nom pour le rapport.',
    twoFormats: 'Choisissez une seule option parmi --json, --format et --output.',
    more: 'Ajoutez --details pour tous les niveaux de sort, ou --output bilan.html pour des graphiques.',
  },
};
