/** pathfinder-data-1-e: a stat block is one `::spell{…}` line of abbreviations, put back here into the books' words. */
import { CLASS_BY_CODE } from '../../../src/catalogue/row.ts';
import { DESCRIPTORS, SCHOOLS } from '../../../src/engine/vocabulary.ts';
import { type Archive, filesMatching } from '../archive.ts';
import { type Reading, readStatBlock, SUBSCHOOLS } from '../reading.ts';

export interface Entry {
  readonly name?: string;
  readonly description?: readonly string[];
}
/** A flag has an empty value. */
type Attributes = Readonly<Record<string, string>>;

/** The wording of each abbreviation, where `$` is its value. */
const WORDING = {
  components: {
    cSpecial: '$',
    cV: 'V',
    cS: 'S',
    cM: 'M',
    cF: 'F',
    cDF: 'DF',
    cMDF: 'M/DF',
    cFDF: 'F/DF',
    cMp: 'M ($)',
    cFp: 'F ($)',
    cMDFp: 'M/DF ($)',
    cFDFp: 'F/DF ($)',
  },
  castingTime: {
    ct: '$',
    ctFRA: '1 full-round action',
    ctIm: '1 immediate action',
    ctSw: '1 swift action',
    ctSt: '1 standard action',
    ctH: '$ hours',
    ctM: '$ minutes',
    ctR: '$ rounds',
  },
  range: {
    r: '$',
    rTouch: 'touch',
    rPers: 'personal',
    rClose: 'close',
    rMed: 'medium',
    rLong: 'long',
    rText: 'see text',
    rFt: '$ ft.',
  },
  duration: {
    dur: '$',
    durR: '$ rounds',
    durM: '$ minutes',
    durH: '$ hours',
    durI: 'instantaneous',
    durP: 'permanent',
    durC: 'concentration',
    durCon: 'concentration$',
    durRL: '$ rounds/level',
    durML: '$ minutes/level',
    durHL: '$ hours/level',
    durDL: '$ days/level',
    durD: '(D)',
  },
  save: {
    save: '$',
    saveNo: 'none',
    fort: 'Fortitude negates',
    fortHalf: 'Fortitude half',
    refl: 'Reflex negates',
    fortPartial: 'Fortitude partial',
    reflHalf: 'Reflex half',
    reflPartial: 'Reflex partial',
    will: 'Will negates',
    willHalf: 'Will half',
    willPartial: 'Will partial',
    willDisbelief: 'Will disbelief',
    svHarmless: '(harmless)',
    harmless: '(harmless)',
    svObject: '(object)',
    object: '(object)',
  },
  resistance: { sr: '$', srY: 'yes', srN: 'no', srHarmless: '(harmless)', harmless: '(harmless)' },
  target: { target: '$', targets: '$', targetOrTargets: '$', targetOrArea: '$' },
  area: { area: '$', areaOrTarget: '$' },
  effect: { effect: '$' },
};

export function entriesOf(archive: Archive, files: RegExp): Entry[] {
  return filesMatching(archive, files).flatMap((text) => Object.values(JSON.parse(text) as Record<string, Entry>));
}

export function attributesOf(line: string): Attributes {
  const pairs = line.slice(line.indexOf('{') + 1, line.lastIndexOf('}')).matchAll(/(\w+)(?:=(?:"([^"]*)"|(\S+)))?/g);
  return Object.fromEntries([...pairs].map(([, key, quoted, bare]) => [key, withoutLinks(quoted ?? bare ?? '')]));
}

function withoutLinks(text: string): string {
  return text.replace(/‹\w+\/([^›]*)›/g, '$1').replace(/[«»*]/g, '');
}

export function headingOf(line: string): string | undefined {
  const match = /^#{2,} (.+)|^::h\d\[(.+?)\]/.exec(line);
  return (match?.[1] ?? match?.[2])?.trim();
}

export function readSpellLine(name: string, line: string): Reading {
  const attributes = attributesOf(line);
  const block = Object.entries(WORDING).map(([field, wording]) => {
    const present = Object.entries(wording).filter(([key]) => key in attributes);
    return [field, present.map(([key, words]) => words.replace('$', () => attributes[key] as string)).join(' ')];
  });
  const [printedSchool = '', printedDescriptors = ''] = attributes.school?.split('&#91&') ?? [];
  const inSchool = (word: string): boolean => word in attributes || printedSchool.includes(word);
  // "[acid, cold, or fire]" is a choice made when casting: the spell does not have them all.
  const fixedDescriptors = / or /.test(printedDescriptors) ? '' : printedDescriptors;
  return {
    name,
    school: SCHOOLS.find(inSchool),
    subschools: SUBSCHOOLS.filter((word) => inSchool(word) || `${word}Sub` in attributes),
    descriptors: DESCRIPTORS.filter((word) => {
      const key = word.replace(/-(.)/, (_, letter: string) => letter.toUpperCase());
      return key in attributes || `${key}Desc` in attributes || fixedDescriptors.includes(word);
    }),
    levels: Object.fromEntries(
      Object.entries(CLASS_BY_CODE).flatMap(([code, id]) =>
        code in attributes ? [[id, Number(attributes[code])]] : [],
      ),
    ),
    source: bookOf(attributes.source),
    ...readStatBlock(Object.fromEntries(block)),
  };
}

/** Of several printings, the Core Rulebook's, else the first listed. */
function bookOf(source: string | undefined): string | undefined {
  const books = source?.split(';').map((book) => book.replace(/\/[^/]*$/, '').replace(/^PRPG /, ''));
  return books?.find((book) => book === 'Core Rulebook') ?? books?.[0];
}

export function readPfdata(archive: Archive): Reading[] {
  return entriesOf(archive, /^json\/spells\d*\.json$/).flatMap((entry) => {
    let name = entry.name ?? '';
    return (entry.description ?? []).flatMap((line) => {
      name = headingOf(line) ?? name;
      return line.includes('::spell{') ? readSpellLine(name, line) : [];
    });
  });
}
