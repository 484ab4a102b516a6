/** A chat bot's `/cast` command. Give `onMessage` what a player types, and post what it returns as plain text. */
import { catalogue, createTable, createWording, InputError, type Language, problemText } from 'sortilege';

const table = createTable({
  rules: 'slotless',
  creatures: [
    { id: 'ysolde', abilities: { int: 18 }, classes: [{ class: 'wizard', level: 5, school: 'evocation' }] },
    { id: 'brann', abilities: { wis: 16 }, classes: [{ class: 'cleric', level: 5, domains: ['fire', 'healing'] }] },
  ],
});

/** Answers "/cast fireball", or "/cast boule de feu 14" from a player who rolled a real die. */
export function onMessage(who: string, message: string, lang: Language): string | undefined {
  const [, spell, die] = /^\/cast (.+?)(?: (\d+))?$/.exec(message.trim()) ?? [];
  if (!spell) return undefined;
  try {
    const dice = die ? { casting: Number(die) } : undefined;
    const { step, result, state } = table.keep(table.decide({ do: 'cast', who, spell, dice }));
    return createWording(lang, catalogue, state).explain(step, result);
  } catch (error) {
    if (error instanceof InputError) return problemText(error.problem, lang);
    throw error;
  }
}
