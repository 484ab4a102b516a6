export { oddsOf, planOf } from '../../engine/index.ts';
export { explain } from '../../text/explain.ts';
export { oddsText } from '../../text/odds/odds.ts';
export { choicesText, choiceText, planText } from '../../text/odds/plan.ts';
export { spellCard } from '../../text/spell-card.ts';
