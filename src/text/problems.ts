import type { SpellSource } from '../engine/spell/source.ts';
import type { Path, Problem } from '../engine/table/problem.ts';
import type { Language } from '../engine/vocabulary.ts';
import { problems as en } from '../locales/en/problems.ts';
import { problems as fr } from '../locales/fr/problems.ts';
import { say } from './messages.ts';
import { createNames } from './names.ts';

const PROBLEMS = { en, fr };

/** Why input is bad. With `spells`, spells go by their names instead of their ids. */
export function problemText(problem: Problem, lang: Language, spells?: SpellSource): string {
  return say(PROBLEMS[lang].problem, 'code', problem, createNames(lang, spells));
}

/** Where in the input, counting from 1: "step 3, field spell". */
export function pathText(path: Path, lang: Language): string {
  const words = PROBLEMS[lang].path;
  const [first, index] = path;
  const counted = first === 'steps' ? words.step : first === 'creatures' ? words.creature : undefined;
  const parts = counted && typeof index === 'number' ? [`${counted} ${index + 1}`] : [];
  const rest = path.slice(parts.length * 2);
  for (const [place, key] of rest.entries()) {
    if (typeof key === 'number') parts.push(`${words.item} ${key + 1}`);
    else parts.push(typeof rest[place - 1] === 'string' ? `${parts.pop()}.${key}` : `${words.field} ${key}`);
  }
  return parts.join(', ');
}
