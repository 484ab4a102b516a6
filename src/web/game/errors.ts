import { CampaignError } from '../../campaign/error.ts';
import { InputError, type Language, type SpellSource } from '../../engine/index.ts';
import { faultText } from '../../text/campaign/index.ts';
import { problemText } from '../../text/problems.ts';
import { UnseenConflict } from '../drafts/merge.ts';
import { wordsIn } from '../shell/words.ts';

/** Whatever was thrown, in the user's language. */
export function errorText(error: unknown, lang: Language, spells?: SpellSource): string {
  if (error instanceof InputError) return problemText(error.problem, lang, spells);
  if (error instanceof CampaignError) return faultText(error.fault, lang);
  if (error instanceof UnseenConflict) return wordsIn(lang).drafts.unseen;
  return `${wordsIn(lang).game.unexpected} (${String(error)})`;
}
