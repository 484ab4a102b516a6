/**
 * What the engine and its wording hold that the first screen never asks for. The build puts this module in their
 * place (see vite.config.ts), and `later` loads the real ones before it shows any other screen.
 */
type Parts = typeof import('./deferred-parts.ts');

let parts: Parts;

export async function loadDeferred(): Promise<void> {
  parts = await import('./deferred-parts.ts');
}

function standIn(name: keyof Parts): (...given: unknown[]) => unknown {
  return (...given) => Reflect.apply(parts[name], undefined, given);
}

export const oddsOf = standIn('oddsOf');
export const planOf = standIn('planOf');
export const oddsText = standIn('oddsText');
export const planText = standIn('planText');
export const choiceText = standIn('choiceText');
export const choicesText = standIn('choicesText');
export const spellCard = standIn('spellCard');
export const explain = standIn('explain');
