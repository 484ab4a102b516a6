import { name as nameSchema } from '../rules/schema/fields.ts';
import type { StepInput } from '../rules/schema/steps.ts';
import type { SpellSource } from '../rules/spell/source.ts';
import type { Language } from '../rules/vocabulary.ts';
import { within } from '../table/input-error.ts';
import type { Played } from '../table/play-step.ts';
import { validated } from '../table/validation.ts';
import { storedStep } from './entry.ts';
import { CampaignError } from './error.ts';
import type { Deed, Draft, Journal } from './journal.ts';

/**
 * Something to do to a campaign, decided from its present and changing nothing itself. A store keeps the `draft`, if
 * there is one, and decides again if another writer got there first.
 */
export type Change<Answer> = (journal: Journal) => { readonly answer: Answer; readonly draft?: Draft };

/** A step that changes nothing is still worth a line if it rolled a die. */
export function isWorthKeeping({ events, faces, result }: Played): boolean {
  return events.length > 0 || (faces.length > 0 && !stopsShort(result.outcome));
}

function stopsShort(outcome: string): boolean {
  return outcome === 'refused' || outcome === 'needs-die';
}

/** Several steps as one entry, all or nothing: one that is refused or needs a die ends the list, and none is kept. */
export function playAll(steps: readonly StepInput[], spells: SpellSource, lang?: Language): Change<Played[]> {
  return (journal) => {
    const table = journal.table(spells, lang);
    const answer: Played[] = [];
    for (const [index, step] of steps.entries()) {
      const played = table.keep(within(steps.length > 1 ? ['steps', index] : [], () => table.decide(step)));
      answer.push(played);
      if (stopsShort(played.result.outcome)) return { answer };
    }
    const kept = answer.filter(isWorthKeeping).map(storedStep);
    return kept.length > 0 ? { answer, draft: journal.draft({ kind: 'play', steps: kept }) } : { answer };
  };
}

export function play(step: StepInput, spells: SpellSource, lang?: Language): Change<Played> {
  return (journal) => {
    const { answer, draft } = playAll([step], spells, lang)(journal);
    return { answer: answer[0] as Played, draft };
  };
}

function reversal(kind: 'undo' | 'redo'): Change<Deed> {
  return (journal) => {
    const deed = kind === 'undo' ? journal.toUndo : journal.toRedo;
    if (!deed) throw new CampaignError({ code: `nothing-to-${kind}` });
    return { answer: deed, draft: journal.draft({ kind, of: deed.id }) };
  };
}

export const undo = reversal('undo');
export const redo = reversal('redo');

export function rename(to: string): Change<string> {
  return (journal) => {
    const name = validated(nameSchema, to, 'name');
    return name === journal.name ? { answer: name } : { answer: name, draft: journal.draft({ kind: 'rename', name }) };
  };
}

/** Makes a change to a journal that only memory holds. */
export function commit<Answer>(journal: Journal, change: Change<Answer>): Answer {
  const { answer, draft } = change(journal);
  if (draft) journal.add(draft.line);
  return answer;
}
