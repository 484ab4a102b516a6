/** The spell lists of shaman spirits and psychic disciplines, which only the wiki has. */
import { type Archive, fileAt } from '../archive.ts';
import { LINK } from './wiki.ts';

const LIST_LENGTH = 9;

/** The pages linked to in the first list of spells after `from`. */
function linksAfter(text: string, from: RegExp, what: string): string[] {
  const start = from.exec(text);
  if (!start) throw new Error(`the wiki has no list of spells for ${what}`);
  const links = text.slice(start.index + start[0].length).matchAll(LINK);
  return [...links].slice(0, LIST_LENGTH).map(([, page]) => page as string);
}

export function spiritPages(archive: Archive, french: string): string[] {
  const path = [...archive.keys()].find((name) => new RegExp(`/Esprit (de la|des|du) ${french}\\.txt$`).test(name));
  return linksAfter(fileAt(archive, path ?? french), /===Sorts de magie des esprits/, french);
}

export function disciplinePages(archive: Archive, french: string): string[] {
  const text = fileAt(archive, 'Pathfinder-RPG/Disciplines psychiques.txt');
  return linksAfter(text, new RegExp(`===${french}===[^]*?'''Sorts supplémentaires`, 'i'), french);
}
