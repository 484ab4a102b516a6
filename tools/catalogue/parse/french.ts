/** The wiki's stat blocks, put back into the words of the English books, so that one parser reads all the sources. */

type Glossary = readonly (readonly [RegExp, string])[];

const COMMON: Glossary = [
  [/\([^()]*(?:\{s:c\}|\bcases?\b)[^()]*\)|\/ ?[\d,]+ ?\{s:c\}/g, ''],
  [/(?:voir|cf\.?) (?:le |la )?(?:texte|description|plus bas|ci-dessous)/g, 'see text'],
  [/spéciale?/g, 'special'],
  [/(\d) ?niveau/g, '$1 niveau'],
  [/(?:\/ ?| par | tous les )(\d+ )?niveaux?(?: de lanceur(?: de sorts?)?)?/g, '/$1level'],
  [/\bune?\b/g, '1'],
  [/ ou /g, ' or '],
  [/ et /g, ' and '],
  [/\bpuis\b/g, 'then'],
];

const TIME: Glossary = [
  [/action simple/g, 'standard action'],
  [/action rapide/g, 'swift action'],
  [/action immédiate/g, 'immediate action'],
  [/action complexe/g, 'full-round action'],
  [/(\d) ?(?:heures?|h)\b/g, '$1 hours'],
  [/\bjours?\b/g, 'days'],
  [/\bsemaines?\b/g, 'weeks'],
  [/ entiers?| de temps apparent/g, ''],
  [/ or moins/g, ' or less'],
  [/instantanée?s?/g, 'instantaneous'],
  [/permanente/g, 'permanent'],
  [/\(t\)/g, '(d)'],
  [/jusqu'à (?=\d)/g, 'up to '],
  [
    /jusqu'(?:à|au) (?:son |l')?(?:décharge|épuisement|utilisation|déclenchement|activation)(?:ment)?/g,
    'until discharged',
  ],
  [/jusqu'(?:à|au) /g, 'until '],
];

const RANGE: Glossary = [
  [/^courte[^;]*?level\)?(?: ?\/)?|courte/g, 'close'],
  [/^(?:moyenne|intermédiaire)[^;]*?level\)(?: ?\/| \+.*level\))?|moyenne|intermédiaire/g, 'medium'],
  [/longue/g, 'long'],
  [/contact/g, 'touch'],
  [/personn?el(?:le)?/g, 'personal'],
  [/illimitée/g, 'unlimited'],
  [/jusqu'à /g, 'up to '],
];

const SAVE: Glossary = [
  [/(volonté|vigueur|réflexes?) ?,? ?(?:pour )?/g, '$1 '],
  [/volonté/g, 'will'],
  [/vigueur/g, 'fortitude'],
  [/réflexes?/g, 'reflex'],
  [/annuler?/g, 'negates'],
  [/1\/2|moitié|demi/g, 'half'],
  [/partiel(?:le)?s?/g, 'partial'],
  [/dévoiler?|percer (?:à jour|l'illusion)/g, 'disbelief'],
  [/\b(?:aucun|non)\b/g, 'no'],
  [/\boui\b/g, 'yes'],
  [/inoffensif/g, 'harmless'],
  [/objets?/g, 'object'],
];

const AIM: Glossary = [
  [/^(?:le )?(?:(?:lanceur|jeteur) de sorts?|personnage)$/, 'you'],
  [/créatures? vivantes?/g, 'living creature'],
  [/créatures? mortes?|cadavre/g, 'dead creature'],
  [/créatures? humanoïdes?/g, 'humanoid'],
  [/créature/g, 'creature'],
  [/\bobjet/g, 'object'],
  [/\barme\b/g, 'weapon'],
  [/touchée?s?/g, 'touched'],
  [/,? distante?s de moins de (\d+ ft) *les une?s des autres/, ', no two of which can be more than $1 apart'],
  [/^(.+) de (\d+ ft) *de rayon/, '$2 radius $1'],
  [/^(.+) en forme de cône/, 'cone $1'],
  [/émanation/g, 'emanation'],
  [/étendue/g, 'spread'],
  [/rayonnement/g, 'burst'],
  [/^(?:1 )?rayon$/, 'ray'],
];

const GLOSSARIES = { time: TIME, range: RANGE, save: SAVE, aim: AIM };

/** The French books print 5 feet as 1,50 m and a mile as 1,5 km. */
function inFeet(text: string): string {
  return text.replace(/(\d+(?:[,.]\d+)?) ?(km|mètres?|m)\b/g, (_, figure: string, unit: string) => {
    const amount = Number(figure.replace(',', '.'));
    return unit === 'km' ? `${Math.round(amount / 1.5)} miles` : `${Math.round(amount / 0.3)} ft`;
  });
}

export function inEnglish(subject: keyof typeof GLOSSARIES, french: string): string {
  const translated = [...COMMON, ...GLOSSARIES[subject]].reduce(
    (text, [pattern, english]) => text.replace(pattern, english),
    inFeet(french.toLowerCase()),
  );
  return translated.replace(/\s+/g, ' ');
}

export function componentsInEnglish(french: string): string {
  return french
    .replace(/\bFD\b/g, 'DF')
    .replace(/\bG\b/g, 'S')
    .replace(/\bV ou S\b/, 'V or S')
    .replace(/(\d)[ .](?=\d{3})/g, '$1')
    .replace(/(\d) ?(?:po|pièces? d'or)\b/gi, '$1 gp')
    .replace(/(\d) ?pa\b/g, '$1 sp')
    .replace(/(\d) ?pc\b/g, '$1 cp')
    .replace(/\bpar\b|\bchacune?\b|\bchaque\b/g, 'per')
    .replace(/voir (?:le |la )?(?:texte|description)/g, 'see text');
}
