/** The spell lists of domains, bloodlines, mysteries and patrons in pathfinder-data-1-e. */
import type { OptionKind } from '../../../src/engine/spell/source.ts';
import type { Archive } from '../archive.ts';
import { attributesOf, entriesOf, headingOf } from './pfdata.ts';

export interface OptionList {
  readonly kind: OptionKind;
  readonly name: string;
  /** The name of the domain or bloodline that this one varies. */
  readonly parent?: string;
  /** English names, from spell level 1 upwards. A few levels have more than one. */
  readonly spells: readonly (readonly string[])[];
}

const FILES: readonly (readonly [OptionKind, RegExp])[] = [
  ['domain', /_domains\d?\.json$/],
  ['bloodline', /_sorcerer_bloodlines\.json$/],
  ['bloodrager-bloodline', /_bloodrager_bloodlines\.json$/],
  ['mystery', /_mysteries\.json$/],
  ['patron', /_patrons\.json$/],
];

/** What follows a bar is a restriction, such as "fire only", and `&#42&` is a footnote mark. */
function spellNames(text: string): string[] {
  return [text.replace(/\|.*| \(.*|&#\d+&/g, '')];
}

function fullList(line: string): string[][] | undefined {
  if (line.startsWith('::spelllist[Domain')) return attributesOf(line).all?.split('~').map(spellNames);
  if (line.startsWith('::ab[Bonus Spells')) {
    return Object.entries(attributesOf(line)).flatMap(([key, value]) =>
      /^s\d+$/.test(key) ? [spellNames(value)] : [],
    );
  }
  if (!/^(\*\*(Domain|Bonus) Spells|2nd - )/.test(line)) return undefined;
  // A restriction between brackets may name other spells. A name that is not a link is in italics.
  const levels = line
    .replace(/^\*\*.*?\*\*|[«»]/g, '')
    .replace(/ \([^()]*\)/g, '')
    .split(/,\*? /);
  return levels.map((level) =>
    [...level.matchAll(/‹spell\/([^›]+)›|-\*([^*]+)/g)].map(([, link, italic]) => link ?? italic ?? ''),
  );
}

export function readOptionEntry(kind: OptionKind, name: string, lines: readonly string[]): OptionList[] {
  const spells = lines.map(fullList).find((list) => list !== undefined);
  if (!spells) return [];
  const lists: OptionList[] = [{ kind, name, spells }];
  let heading = '';
  for (const line of lines) {
    heading = headingOf(line) ?? heading;
    const variant = { kind, name: heading.replace(/ (Subdomain|Domain|\(Wildblooded Mutation\))$/, ''), parent: name };
    if (headingOf(line)?.includes('Wildblooded')) lists.push({ ...variant, spells });
    if (/^::spelllist\[(Replacement|Adjusted)/.test(line)) {
      const replaced = attributesOf(line);
      lists.push({
        ...variant,
        spells: spells.map((usual, at) => {
          const replacement = replaced[`l${at + 1}`];
          return replacement ? spellNames(replacement) : usual;
        }),
      });
    }
  }
  return lists;
}

export function readPfdataOptions(archive: Archive): OptionList[] {
  return FILES.flatMap(([kind, files]) =>
    entriesOf(archive, files).flatMap(({ name = '', description = [] }) =>
      readOptionEntry(kind, name.replace(/^The | Sorcerer$/, ''), description),
    ),
  );
}
