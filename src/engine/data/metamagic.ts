import { DAY } from '../time.ts';
import { damaging, deadly, having, inflicts, instantArea, lacking, ROLLS, singleTarget } from './metamagic-parts.ts';
import type { Metamagic } from './types.ts';
import { untranslated } from './untranslated.ts';

export const METAMAGIC: Readonly<Record<string, Metamagic>> = {
  'empower-spell': { name: { en: 'Empower Spell', fr: "Extension d'effet" }, adjustment: 2, amount: 1.5 },
  'enlarge-spell': { name: { en: 'Enlarge Spell', fr: 'Extension de portée' }, adjustment: 1, range: 2 },
  'extend-spell': { name: { en: 'Extend Spell', fr: 'Extension de durée' }, adjustment: 1, duration: 2 },
  'heighten-spell': { name: { en: 'Heighten Spell', fr: "Augmentation d'intensité" }, adjustment: 0, heightens: true },
  'maximize-spell': { name: { en: 'Maximize Spell', fr: 'Quintessence des sorts' }, adjustment: 3, maximizes: true },
  'quicken-spell': { name: { en: 'Quicken Spell', fr: 'Incantation rapide' }, adjustment: 4, quickens: true },
  'silent-spell': { name: { en: 'Silent Spell', fr: 'Incantation silencieuse' }, adjustment: 1, removes: ['verbal'] },
  'still-spell': { name: { en: 'Still Spell', fr: 'Incantation statique' }, adjustment: 1, removes: ['somatic'] },
  'widen-spell': { name: { en: 'Widen Spell', fr: "Extension de zone d'effet" }, adjustment: 3, area: 2 },

  'furious-spell': { name: { en: 'Furious Spell', fr: 'Sort furieux' }, adjustment: 1, damagePerLevel: 2 },
  'intensified-spell': { name: { en: 'Intensified Spell', fr: 'Sort intense' }, adjustment: 1, diceCap: 5 },
  'intuitive-spell': { name: { en: 'Intuitive Spell', fr: 'Sort intuitif' }, adjustment: 1, removes: ['thought'] },
  'logical-spell': { name: { en: 'Logical Spell', fr: 'Sort logique' }, adjustment: 1, removes: ['emotion'] },
  'persistent-spell': { name: { en: 'Persistent Spell', fr: 'Sort persistant' }, adjustment: 2, savesTwice: true },
  'piercing-spell': { name: { en: 'Piercing Spell', fr: 'Sort transperçant' }, adjustment: 1, penetration: 5 },

  'reach-spell': { name: { en: 'Reach Spell', fr: 'Sort éloigné' }, adjustment: 1, reaches: true },
  'tenebrous-spell': {
    name: { en: 'Tenebrous Spell', fr: 'Sort ténébreux' },
    adjustment: 1,
    freeFor: (spell) => having('darkness', 'shadow')(spell) || Boolean(spell.subschools?.includes('shadow')),
    suits: (spell) => !having('light')(spell),
    note: {
      en: 'In dim light or darkness the spell gains 1 caster level and 1 DC; in bright light it needs a concentration check.',
      fr: 'Dans la pénombre, le sort gagne 1 en NLS et en DD ; en lumière vive, il exige un test de concentration.',
    },
  },
  // The French summary table prints +1; Occult Adventures has +2.
  'fearsome-spell': {
    name: { en: 'Fearsome Spell', fr: 'Sort terrifiant' },
    adjustment: 2,
    suits: damaging,
    riders: [{ ...inflicts('shaken', 'will'), descriptors: ['fear', 'mind-affecting'] }],
  },

  'ascendant-spell': {
    name: { en: 'Ascendant Spell', fr: 'Sort ascendant' },
    adjustment: 5,
    note: {
      en: 'Apply the spell’s mythic version, without its augmentation.',
      fr: 'Appliquez la version mythique du sort, sans son amplification.',
    },
  },
  'bouncing-spell': {
    name: { en: 'Bouncing Spell', fr: 'Sort à rebonds' },
    adjustment: 1,
    suits: singleTarget,
    waits: { for: 'elsewhere', rounds: () => 1 },
  },
  'brisk-spell': {
    name: { en: 'Brisk Spell', fr: 'Sort brusque' },
    adjustment: 0,
    note: {
      en: 'A new way of moving that the spell gives is 10 feet faster.',
      fr: 'Un nouveau mode de déplacement donné par le sort gagne 3 mètres.',
    },
  },
  'burning-spell': {
    name: { en: 'Burning Spell', fr: 'Sort brûlant' },
    adjustment: 2,
    suits: having('acid', 'fire'),
    riders: (['fire', 'acid'] as const).map((type) => ({
      when: ['damaged'],
      energy: [type],
      descriptors: [type],
      operations: ({ level }) => [
        { kind: 'damage', amount: 2 * level, type, on: ['turn', 'round'] },
        { kind: 'end', on: ['turn', 'round'] },
        { kind: 'duration', rounds: 2 },
      ],
    })),
  },
  'concussive-spell': {
    name: { en: 'Concussive Spell', fr: 'Sort percutant' },
    adjustment: 2,
    suits: having('sonic'),
    riders: [
      {
        when: ['damaged'],
        operations: ({ level }) => [{ kind: 'bonus', to: ROLLS, value: 2, penalty: true, rounds: level }],
      },
    ],
  },
  'dazing-spell': {
    name: { en: 'Dazing Spell', fr: 'Sort hébétant' },
    adjustment: 3,
    suits: damaging,
    riders: [inflicts('dazed', 'will')],
  },
  'disruptive-spell': {
    name: { en: 'Disruptive Spell', fr: 'Sort perturbateur' },
    adjustment: 1,
    riders: [{ when: ['affected', 'damaged'], operations: () => [{ kind: 'distract', rounds: 1 }] }],
  },
  'echoing-spell': { name: { en: 'Echoing Spell', fr: 'Écho magique' }, adjustment: 3, echoes: true },
  'ectoplasmic-spell': {
    name: { en: 'Ectoplasmic Spell', fr: 'Sort ectoplasmique' },
    adjustment: 1,
    ectoplasmic: true,
  },
  'elemental-spell': {
    name: { en: 'Elemental Spell', fr: 'Sort élémentaire' },
    adjustment: 1,
    suits: damaging,
    energy: 'chosen',
  },
  'encouraging-spell': { name: { en: 'Encouraging Spell', fr: 'Sort encourageant' }, adjustment: 1, morale: 1 },
  'flaring-spell': {
    name: { en: 'Flaring Spell', fr: 'Sort éblouissant' },
    adjustment: 1,
    suits: having('fire', 'light', 'electricity'),
    riders: [{ ...inflicts('dazzled'), energy: ['fire', 'electricity'] }],
  },
  'fleeting-spell': {
    name: { en: 'Fleeting Spell', fr: 'Sort fugace' },
    adjustment: 0,
    frail: true,
    duration: 0.5,
    dismissible: true,
  },
  'focused-spell': { name: { en: 'Focused Spell', fr: 'Sort concentré' }, adjustment: 1, focus: 2 },
  'jinxed-spell': {
    name: { en: 'Jinxed Spell', fr: 'Sort maudit' },
    adjustment: 1,
    note: {
      en: 'One creature that fails its save also suffers the caster’s jinx.',
      fr: 'Une créature qui rate son jet de sauvegarde subit aussi la poisse du lanceur.',
    },
  },
  'lingering-spell': {
    name: { en: 'Lingering Spell', fr: 'Sort soutenu' },
    adjustment: 1,
    suits: instantArea,
    waits: { for: 'again', rounds: () => 1 },
    note: {
      en: 'Until the caster’s next turn, trigger the spell on whoever enters its area.',
      fr: 'Jusqu’au prochain tour du lanceur, refaites agir le sort sur quiconque entre dans sa zone.',
    },
  },
  'merciful-spell': {
    name: { en: 'Merciful Spell', fr: 'Sort miséricordieux' },
    adjustment: 0,
    suits: damaging,
    nonlethal: true,
  },
  'rime-spell': {
    name: { en: 'Rime Spell', fr: 'Sort gelé' },
    adjustment: 1,
    suits: having('cold'),
    riders: [{ ...inflicts('entangled'), energy: ['cold'] }],
  },
  'scarring-spell': {
    name: { en: 'Scarring Spell', fr: 'Sort marquant' },
    adjustment: 1,
    suits: having('emotion', 'fear'),
    riders: [
      {
        when: ['failed'],
        operations: () => [
          {
            kind: 'bonus',
            to: ['saves'],
            value: 1,
            penalty: true,
            against: ['emotion', 'fear'],
            when: { en: 'against emotion and fear', fr: 'contre l’émotion et la terreur' },
            rounds: DAY,
          },
        ],
      },
    ],
    note: {
      en: 'The penalty on saves is 2, not 1, against this caster’s own effects.',
      fr: 'Le malus aux jets de sauvegarde est de 2, et non de 1, contre les effets de ce lanceur.',
    },
  },
  'seeking-spell': {
    name: { en: 'Seeking Spell', fr: 'Sort de recherche' },
    adjustment: 2,
    note: {
      en: 'The spell goes around obstacles within its range, and ignores cover and concealment.',
      fr: 'Le sort contourne les obstacles dans la limite de sa portée, et ignore abri et camouflage.',
    },
  },
  'selective-spell': {
    name: { en: 'Selective Spell', fr: 'Sort sélectif' },
    adjustment: 1,
    suits: instantArea,
    spares: 'excluded',
  },
  'shadow-grasp': {
    name: { en: 'Shadow Grasp', fr: "Étreinte de l'ombre" },
    adjustment: 1,
    suits: having('darkness'),
    riders: [
      {
        when: ['affected'],
        save: 'reflex',
        onSave: 'negates',
        operations: ({ durationRounds = 1 }) => [
          { kind: 'condition', conditions: ['entangled'], rounds: durationRounds },
        ],
      },
    ],
    note: {
      en: 'A creature is free 1 round after it leaves the darkness, and its caster is never held.',
      fr: 'Une créature est libérée 1 round après avoir quitté les ténèbres, qui ne retiennent jamais le lanceur.',
    },
  },
  'sickening-spell': {
    name: { en: 'Sickening Spell', fr: 'Sort écœurant' },
    adjustment: 2,
    suits: damaging,
    riders: [inflicts('sickened', 'fortitude')],
  },
  'studied-spell': {
    name: { en: 'Studied Spell', fr: 'Sort étudié' },
    adjustment: 2,
    note: {
      en: 'After a Knowledge check (DC 20 + racial CR), one target loses its racial resistances and save bonuses against it.',
      fr: 'Sur un test de Connaissances (DD 20 + FP racial), une cible perd contre lui ses résistances et bonus de sauvegarde raciaux.',
    },
  },
  'stylized-spell': {
    name: { en: 'Stylized Spell', fr: 'Sort stylisé' },
    adjustment: 1,
    note: {
      en: 'The DC to identify the spell is 10 higher, and it can pass for another.',
      fr: 'Le DD pour identifier le sort augmente de 10, et il peut passer pour un autre.',
    },
  },
  'tenacious-spell': {
    name: { en: 'Tenacious Spell', fr: 'Sort tenace' },
    adjustment: 1,
    dispelDc: 2,
    note: {
      en: 'Once dispelled or dismissed, the spell runs for 1d4 more rounds.',
      fr: 'Une fois dissipé ou révoqué, le sort dure encore 1d4 rounds.',
    },
  },
  'thanatopic-spell': {
    name: { en: 'Thanatopic Spell', fr: 'Sort thanatopique' },
    adjustment: 2,
    suits: deadly,
    pierces: ['death', 'energy-drain', 'negative'],
    harmsUndead: true,
  },
  'threatening-illusion': {
    name: { en: 'Threatening Illusion', fr: 'Illusion menaçante' },
    adjustment: 1,
    suits: ({ subschools }) => Boolean(subschools?.includes('figment')),
    note: {
      en: 'One square of the figment threatens one foe, unless it saves (Will).',
      fr: 'Une case de la chimère menace un ennemi, sauf s’il réussit un jet de Volonté.',
    },
  },
  'threnodic-spell': {
    name: { en: 'Threnodic Spell', fr: 'Sort thrénodique' },
    adjustment: 2,
    suits: having('mind-affecting'),
    pierces: ['mind-affecting'],
    adds: [{ kind: 'immune', if: { isNot: ['undead'] } }],
  },
  'thundering-spell': {
    name: { en: 'Thundering Spell', fr: 'Sort tonitruant' },
    adjustment: 2,
    suits: damaging,
    riders: [inflicts('deafened', 'fortitude')],
  },
  'toppling-spell': {
    name: { en: 'Toppling Spell', fr: 'Sort renversant' },
    adjustment: 1,
    suits: having('force'),
    riders: [
      {
        when: ['damaged', 'failed'],
        operations: ({ casterLevel }) => [{ kind: 'maneuver', is: 'trip', base: casterLevel, ability: 'casting' }],
      },
    ],
  },
  'toxic-spell': {
    name: { en: 'Toxic Spell', fr: 'Sort toxique' },
    adjustment: 1,
    suits: ({ save }) => save.save === 'fortitude' && save.kind === 'negates',
    gains: ['poison'],
    note: {
      en: 'One creature that fails its save must also save against the dose of poison.',
      fr: 'Une créature qui rate son jet de sauvegarde doit aussi résister à la dose de poison.',
    },
  },
  'traumatic-spell': {
    name: { en: 'Traumatic Spell', fr: 'Sort traumatisant' },
    adjustment: 2,
    suits: having('emotion', 'fear'),
    note: {
      en: 'Whoever fails the save must make a Will save when next asleep, or suffer a nightmare.',
      fr: 'Qui rate son jet doit réussir un jet de Volonté à son prochain sommeil, ou subir un cauchemar.',
    },
  },
  'trick-spell': {
    name: { en: 'Trick Spell', fr: 'Sale coup magique' },
    adjustment: 1,
    suits: (spell) => spell.school === 'enchantment' && singleTarget(spell),
    note: {
      en: 'If the target fails its save, try a dirty trick on it with caster level + Charisma.',
      fr: 'Si la cible rate son jet, tentez contre elle un sale coup avec NLS + Charisme.',
    },
  },
  'umbral-spell': {
    name: { en: 'Umbral Spell', fr: 'Sort umbral' },
    adjustment: 2,
    suits: ({ duration }) => duration.kind !== 'instantaneous',
    gains: ['darkness'],
    note: {
      en: 'The target sheds darkness within 10 feet while the spell lasts.',
      fr: 'La cible répand des ténèbres sur 3 mètres tant que dure le sort.',
    },
  },
  'vast-spell': {
    name: { en: 'Vast Spell', fr: 'Sort vaste' },
    adjustment: 1,
    note: { en: 'The targets can be up to 60 feet apart.', fr: 'Les cibles peuvent être distantes de 18 mètres.' },
  },

  'apocalyptic-spell': {
    name: untranslated('Apocalyptic Spell'),
    adjustment: 1,
    suits: lacking('good', instantArea),
    gains: ['evil'],
    note: {
      en: 'The area is difficult terrain, and hinders Climb, Fly and Swim, for a round a spell level.',
      fr: 'La zone devient un terrain difficile, et gêne Escalade, Natation et Vol, un round par niveau du sort.',
    },
  },
  'aquatic-spell': {
    name: untranslated('Aquatic Spell'),
    adjustment: 1,
    note: {
      en: 'The spell works under water, and from the surface into it.',
      fr: 'Le sort fonctionne sous l’eau, et depuis la surface.',
    },
  },
  'authoritative-spell': {
    name: untranslated('Authoritative Spell'),
    adjustment: 2,
    suits: lacking('chaotic', singleTarget),
    gains: ['lawful'],
    note: {
      en: 'Unless it saves, the target is denied one kind of action, of the caster’s choice, on its next turn.',
      fr: 'Sauf sauvegarde, la cible est privée à son prochain tour d’un type d’action choisi par le lanceur.',
    },
  },
  'benthic-spell': {
    name: untranslated('Benthic Spell'),
    adjustment: 1,
    suits: having('acid', 'cold', 'electricity', 'fire'),
    gains: ['water'],
    energy: 'bludgeoning',
  },
  'blissful-spell': {
    name: untranslated('Blissful Spell'),
    adjustment: 1,
    suits: lacking('evil', singleTarget),
    gains: ['good'],
    riders: [
      {
        when: ['hit', 'failed'],
        harmful: true,
        descriptors: ['mind-affecting'],
        operations: () => [{ kind: 'bonus', to: ['attack', 'damage'], value: 2, penalty: true, rounds: 1 }],
      },
      {
        when: ['affected'],
        harmful: false,
        descriptors: ['mind-affecting'],
        operations: () => [{ kind: 'bonus', to: ['skills', 'saves'], type: 'morale', value: 2, rounds: 1 }],
      },
    ],
  },
  'brackish-spell': {
    name: untranslated('Brackish Spell'),
    adjustment: 0,
    suits: having('water'),
    riders: [
      {
        when: ['caster'],
        operations: ({ level }) => [{ kind: 'damage-reduction', amount: level, bypass: 'piercing', rounds: 1 }],
      },
    ],
  },
  'centered-spell': { name: untranslated('Centered Spell'), adjustment: 0, suits: instantArea, spares: 'caster' },
  'cherry-blossom-spell': {
    name: untranslated('Cherry Blossom Spell'),
    adjustment: 3,
    suits: damaging,
    riders: [
      {
        when: ['damaged'],
        save: 'fortitude',
        operations: (_, mental) => [
          { kind: 'immune', if: { isNot: ['living'] } },
          ...(mental ? (['int', 'wis', 'cha'] as const) : (['str', 'dex', 'con'] as const)).map(
            (ability) => ({ kind: 'ability-damage', ability, amount: 2 }) as const,
          ),
        ],
      },
    ],
  },
  'coaxing-spell': {
    name: untranslated('Coaxing Spell'),
    adjustment: 2,
    suits: having('mind-affecting'),
    pierces: ['mind-affecting'],
    adds: [{ kind: 'immune', if: { isNot: ['ooze', 'vermin'] } }],
  },
  'conditional-spell': {
    name: untranslated('Conditional Spell'),
    adjustment: 1,
    note: {
      en: 'The spell ends if its target breaks the condition that the caster sets.',
      fr: 'Le sort prend fin si sa cible enfreint la condition posée par le lanceur.',
    },
  },
  'consecrate-spell': { name: untranslated('Consecrate Spell'), adjustment: 2, maximizesAgainst: 'evil' },
  'contagious-spell': {
    name: untranslated('Contagious Spell'),
    adjustment: 2,
    note: {
      en: 'Whoever fails by 5 or more to remove the spell becomes its target too.',
      fr: 'Qui échoue de 5 ou plus à lever le sort en devient aussi la cible.',
    },
  },
  'contingent-spell': {
    name: untranslated('Contingent Spell'),
    adjustment: 2,
    waits: { for: 'instead', rounds: ({ casterLevel }) => 100 * casterLevel },
    note: {
      en: 'The spell lies dormant: trigger it on its target when the stated event comes.',
      fr: 'Le sort reste en sommeil : faites-le agir sur sa cible quand survient l’événement prévu.',
    },
  },
  'crypt-spell': {
    name: untranslated('Crypt Spell'),
    adjustment: 1,
    suits: damaging,
    riders: [
      {
        when: ['damaged'],
        save: 'will',
        onSave: 'half',
        operations: ({ level }) => [
          { kind: 'condition', conditions: ['sickened'], rounds: level, if: { is: ['undead'] } },
        ],
      },
    ],
    note: {
      en: 'Whoever dies within a round of this damage counts as slain by a death effect.',
      fr: 'Qui meurt dans le round suivant ces dégâts compte comme tué par un effet de mort.',
    },
  },
  'delayed-spell': {
    name: untranslated('Delayed Spell'),
    adjustment: 1,
    suits: ({ aim }) => aim.kind !== 'target',
    waits: { for: 'instead', rounds: ({ level }) => Math.max(1, 10 * level) },
    note: {
      en: 'The spell waits where it was aimed: trigger it with a standard action.',
      fr: 'Le sort attend là où il a été lancé : faites-le agir par une action simple.',
    },
  },
  'eclipsed-spell': {
    name: untranslated('Eclipsed Spell'),
    adjustment: 0,
    suits: having('light', 'darkness'),
    note: {
      en: 'The spell sheds darkness in place of light, or light in place of darkness.',
      fr: 'Le sort répand des ténèbres au lieu de lumière, ou l’inverse.',
    },
  },
  'familiar-spell': {
    name: untranslated('Familiar Spell'),
    adjustment: 3,
    note: {
      en: 'The caster’s familiar can cast this spell, with its own attack rolls.',
      fr: 'Le familier du lanceur peut lancer ce sort, avec ses propres jets d’attaque.',
    },
  },
  'latent-curse': {
    name: untranslated('Latent Curse'),
    adjustment: 1,
    suits: having('curse'),
    waits: { for: 'instead', rounds: ({ casterLevel }) => DAY * casterLevel },
    note: {
      en: 'The curse waits in an object: trigger it on the first to handle it, and keep its slot spent until then.',
      fr: 'La malédiction attend dans un objet : faites-la agir sur le premier à le manier, son emplacement restant dépensé d’ici là.',
    },
  },
  'murky-spell': {
    name: untranslated('Murky Spell'),
    adjustment: 0,
    note: {
      en: 'The fog works only under water, for a tenth of its duration.',
      fr: 'La brume n’agit que sous l’eau, pour un dixième de sa durée.',
    },
  },
  'scouting-summons': {
    name: untranslated('Scouting Summons'),
    adjustment: 2,
    note: {
      en: 'The caster possesses the summoned creature, and may be cast out when it is hurt.',
      fr: 'Le lanceur possède la créature convoquée, et peut en être chassé si elle est blessée.',
    },
  },
  'snuffing-spell': {
    name: untranslated('Snuffing Spell'),
    adjustment: 2,
    note: {
      en: 'A target that is hurt or fails its save loses its lights; magical ones call for a dispel check.',
      fr: 'Une cible blessée ou qui rate son jet perd ses lumières ; celles qui sont magiques demandent un test de dissipation.',
    },
  },
  'solar-spell': {
    name: untranslated('Solar Spell'),
    adjustment: 1,
    suits: having('light'),
    note: {
      en: 'Its light dazzles all within it, and gives the undead, oozes, fungi and shadows −2 on their rolls (Will negates).',
      fr: 'Sa lumière éblouit, et inflige −2 aux jets des morts-vivants, vases, champignons et ombres (Volonté annule).',
    },
  },
  'solid-shadows': {
    name: untranslated('Solid Shadows'),
    adjustment: 1,
    note: {
      en: 'What the shadow spell imitates is 20% more real.',
      fr: 'Ce qu’imite le sort d’ombre gagne 20 % de réalité.',
    },
  },
  'stable-spell': {
    name: untranslated('Stable Spell'),
    adjustment: 1,
    note: {
      en: 'The chance of a primal magic event is 25% lower.',
      fr: 'Le risque d’un effet de magie primordiale baisse de 25 %.',
    },
  },
  'steam-spell': {
    name: untranslated('Steam Spell'),
    adjustment: 0,
    suits: having('fire'),
    note: {
      en: 'The spell works under water, and needs a caster level check above it.',
      fr: 'Le sort fonctionne sous l’eau, et exige un test de NLS hors de l’eau.',
    },
  },
  'stygian-spell': {
    name: untranslated('Stygian Spell'),
    adjustment: 2,
    suits: lacking('good', having('water')),
    gains: ['evil'],
    note: {
      en: 'A target that is hit or fails its save must make a Will save against madness.',
      fr: 'Une cible touchée ou qui rate son jet doit réussir un jet de Volonté contre la folie.',
    },
  },
  'tumultuous-spell': {
    name: untranslated('Tumultuous Spell'),
    adjustment: 1,
    suits: lacking('lawful', singleTarget),
    note: {
      en: 'A target that is hit or fails its save moves 1d4 squares in a random direction.',
      fr: 'Une cible touchée ou qui rate son jet est déplacée de 1d4 cases au hasard.',
    },
  },
  'usurping-spell': {
    name: untranslated('Usurping Spell'),
    adjustment: 1,
    note: {
      en: 'An affected creature flanks as the caster’s ally, and makes no attack of opportunity against the caster.',
      fr: 'La créature affectée compte comme alliée du lanceur pour la tenaille, et ne lui porte pas d’attaque d’opportunité.',
    },
  },
  'verdant-spell': {
    name: untranslated('Verdant Spell'),
    adjustment: 2,
    suits: having('mind-affecting'),
    pierces: ['mind-affecting'],
    adds: [{ kind: 'immune', if: { isNot: ['plant'] } }],
  },
  'yai-mimic-spell': {
    name: untranslated('Yai-Mimic Spell'),
    adjustment: 3,
    suits: ({ aim }) => aim.shape === 'ray',
    removes: ['somatic'],
    note: {
      en: 'The caster has regeneration 1 for a round a spell level.',
      fr: 'Le lanceur gagne régénération 1 pendant un round par niveau du sort.',
    },
  },
};
