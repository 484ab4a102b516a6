import type { Language, Random, SpellSource } from '../engine/index.ts';
import { name as nameSchema, validated } from '../engine/index.ts';
import { commit, contentOf, isWorthKeeping } from './changes.ts';
import { FORMAT, type Header, newId, storedStep } from './entry.ts';
import { Journal } from './journal.ts';
import { openScenario, type ScenarioStep } from './scenario.ts';

export function newHeader({ name, seed, lang }: Pick<Header, 'name' | 'seed' | 'lang'>): Header {
  return { sortilege: 'campaign', format: FORMAT, id: newId(), name: validated(nameSchema, name, 'name'), seed, lang };
}

export interface CampaignOptions {
  /** Else the scenario's title, else `fallbackName`. */
  readonly name?: string;
  readonly fallbackName?: string;
  /** For the scenario's spell names, if it has no `lang` of its own. */
  readonly lang?: Language;
  /** The host's own dice, for the scenario's steps. */
  readonly roll?: Random;
  /** Hears of each of the scenario's steps, with what it failed to meet of its `expect`. */
  readonly onStep?: (step: ScenarioStep, index: number) => void;
}

/** A new campaign from a setup or a whole scenario, whose steps are played and can be undone one by one. */
export function createCampaign(data: unknown, spells: SpellSource, options: CampaignOptions = {}): Journal {
  const { title, seed, table, setup, steps } = openScenario(data, spells, options.lang, options.roll);
  const name = options.name ?? (title?.trim().slice(0, 200) || options.fallbackName || 'Sortilège');
  // Only a language that the scenario states binds those who open the campaign later.
  const lang = (data as { lang?: unknown }).lang === undefined ? undefined : table.lang;
  const journal = new Journal(newHeader({ name, seed, lang }));
  for (const played of setup.filter(isWorthKeeping))
    commit(journal, () => ({ answer: played, draft: { kind: 'setup', steps: [storedStep(played)] } }));
  let index = 0;
  for (const step of steps) {
    commit(journal, () => ({ answer: step, draft: contentOf([step.played]) }));
    options.onStep?.(step, index++);
  }
  return journal;
}
