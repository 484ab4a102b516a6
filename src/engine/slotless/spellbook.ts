import { knowledgeOf } from '../creature/knowledge.ts';
import { profileOf } from '../creature/profile.ts';
import { skillTerms } from '../creature/rolls.ts';
import type { Ending, Play } from '../play.ts';
import { spellLevelDc } from '../result/terms.ts';
import { rulesOf } from '../rule-set.ts';
import type { Step } from '../schema/steps.ts';

/** A borrowed book is deciphered once and for all, then studied once a day (V12). */
export function borrow(play: Play, step: Step<'borrow'>): Ending {
  if (!rulesOf(play.state).usesRecall) return { reason: 'wrong-rules', needs: 'slotless' };
  const { who } = step;
  const creature = play.creature(who);
  if (creature.life.diedAt !== null) return { reason: 'dead' };
  const profile = profileOf(creature);
  const caster = profile.build.casters.find(({ id, rules }) => rules.book && (step.as ?? id) === id);
  if (!caster) return { reason: 'no-feature', feature: 'spellbook' };
  const key = `book:${step.book}`;
  if (creature.usedToday[key]) return { reason: 'already-used', what: 'book' };
  play.emit({ type: 'used', who, key, daily: true, used: 1 });

  const spellcraft = skillTerms(profile, 'spellcraft');
  const deciphered = [...creature.book.deciphered];
  const already = new Set(deciphered.flatMap(([book, spell]) => (book === step.book ? [spell] : [])));
  const readable: { spell: string; level: number }[] = [];
  for (const spell of new Set(step.spells)) {
    const knowledge = knowledgeOf(caster, play.spell(spell));
    if (typeof knowledge === 'string') continue;
    if (!already.has(spell)) {
      if (!step.readMagic && !play.passes('decipher', spellLevelDc(20, knowledge.level), spellcraft, { spell }))
        continue;
      deciphered.push([step.book, spell]);
    }
    readable.push({ spell, level: knowledge.level });
  }

  let reached = Math.min(caster.maxSpellLevel, profile.castingScore(caster.rules.ability) - 10);
  while (reached >= 1 && !play.passes('study', spellLevelDc(15, reached), spellcraft)) reached--;
  const spells = readable.filter(({ level }) => reached >= 1 && level <= reached).map(({ spell }) => spell);
  const refreshed = new Map(creature.book.refreshed);
  if (creature.book.lostAt !== null) for (const spell of spells) refreshed.set(spell, play.state.clock);
  play.emit({ type: 'book', who, book: { ...creature.book, deciphered, refreshed: [...refreshed] } });
  if (reached < 1) return 'failed';
  play.tell({ kind: 'spells-refreshed', who, spells });
  return 'passed';
}
