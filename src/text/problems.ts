import type { Language, Path, Problem, SpellSource } from '../engine/index.ts';
import { WORDS } from '../locales/index.ts';
import { placeIn, say } from './messages.ts';
import { createNames } from './names.ts';

/** Why input is bad. With `spells`, spells go by their names instead of their ids. */
export function problemText(problem: Problem, lang: Language, spells?: SpellSource): string {
  return say(WORDS[lang].problems.problem, 'code', problem, createNames(lang, spells));
}

/** Where in the input, counting from 1: "step 3, field spell". */
export function pathText(path: Path, lang: Language): string {
  return placeIn(WORDS[lang].problems.path, path);
}
