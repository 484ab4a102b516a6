import type { help as en } from '../en/help.ts';

export const help: typeof en = {
  mishap: {
    surge: 'La magie se retourne contre le personnage et lui inflige 1d6 points de dégâts par niveau du sort.',
    'wrong-target':
      'Le personnage ou un allié reçoit le sort ; s’il se le destinait, le sort va à une créature au hasard.',
    'random-place': 'Le sort part n’importe où à portée, là où le hasard le veut.',
    contrary: 'Le sort fait l’inverse de ce qu’on en attendait.',
    oddity: 'Une bizarrerie liée au sort poursuit le personnage le temps du sort, ou 2d10 minutes s’il est instantané.',
    'useless-objects': 'Du bric-à-brac surgit là où le sort devait agir.',
    delay: 'Le sort reste en suspens, puis part d’ici 1d12 heures, dans la direction visée.',
    none: 'Le MJ passe l’éponge.',
  },
  ruleSet: {
    standard: 'Les sorts sont préparés ou connus, et chacun dépense l’un des emplacements du jour.',
    slotless:
      'La règle maison d’Yshorus : aucun emplacement, mais chaque sort demande un test de concentration et fatigue son lanceur.',
  },
  ruling: {
    cantripsRestartRecovery: 'Un sort de niveau 0 relance le délai qui efface la fatigue, bien qu’il n’en ajoute pas.',
    lostSpellsTire: 'Un sort perdu par distraction, armure ou surdité fatigue quand même, et relance le délai.',
    affinitiesCombine: 'Deux affinités pour un même sort comptent toutes deux : +4, et un quart de la fatigue.',
    sorcererAffinityCrossesClasses:
      'Un ensorceleur multiclassé a +2 et moitié moins de fatigue sur les sorts de toutes ses classes.',
    bardsShareSorcererAffinity: 'Les bardes ont +2 et moitié moins de fatigue sur leurs sorts.',
    spontaneousCastersShareSorcererAffinity:
      'Oracles, inquisiteurs et assimilés ont +2 et moitié moins de fatigue sur leurs sorts.',
    mysterySpellsAreDomainSpells: 'Un oracle a +2 et moitié moins de fatigue sur les sorts de son mystère.',
    metamagicWithinClassLevel:
      'La métamagie ne peut pas porter un sort au-delà du plus haut niveau de sort accessible.',
    naturalTwentyCasts: 'Un 20 au dé réussit le test d’incantation, quel que soit son DD.',
    dcBase: 'S’ajoute au DD du test d’incantation, à partir du niveau effectif 1.',
    dcPerLevel: 'Ce que chaque niveau effectif ajoute au DD du test d’incantation.',
    fatigueByLevel: 'La fatigue d’un sort, pour chaque niveau effectif de 0 à 9.',
    recoveryMinutes: 'Le temps à passer sans lancer de sort pour que la fatigue disparaisse.',
    pearlOfPower: 'Ce que fait une perle, puisqu’il n’y a pas d’emplacement à rendre.',
  },
  distraction: {
    defensive: 'Ne provoque pas d’attaque d’opportunité. DD 15 + deux fois le niveau du sort.',
    injury: 'Des dégâts pendant l’incantation. DD 10 + les dégâts + le niveau du sort.',
    'continuous-damage': 'Des flammes, de l’acide. DD 10 + la moitié des derniers dégâts + le niveau du sort.',
    spell: 'Un sort adverse qui ne blesse pas. Son DD de sauvegarde + le niveau du sort.',
    grappled: 'DD 10 + le BMO de l’adversaire + le niveau du sort.',
    pinned: 'Ni composante gestuelle ni matérielle. DD 10 + le BMO de l’adversaire + le niveau du sort.',
    entangled: 'Un filet, une sacoche immobilisante. DD 15 + le niveau du sort.',
    'vigorous-motion': 'À cheval, ou dans un chariot qui cahote. DD 10 + le niveau du sort.',
    'violent-motion': 'Au galop, ou sur le pont dans la tempête. DD 15 + le niveau du sort.',
    'extremely-violent-motion': 'Pendant un séisme. DD 20 + le niveau du sort.',
    rain: 'Pluie battante ou neige fondue. DD 5 + le niveau du sort.',
    hail: 'Grêle, sable ou débris. DD 10 + le niveau du sort.',
    other: 'Un DD au choix du MJ (15 sous l’eau) + le niveau du sort.',
  },
};
