import { modifierOf } from '../creature/abilities.ts';
import type { Caster } from '../creature/casters.ts';
import { knowledgeOf } from '../creature/knowledge.ts';
import { profileOf } from '../creature/profile.ts';
import { skillTerms } from '../creature/rolls.ts';
import type { Ending, Play } from '../play.ts';
import type { SpellFigures } from '../result/result.ts';
import { spellLevelDc } from '../result/terms.ts';
import type { Step } from '../schema/steps.ts';
import type { Book } from '../state/state.ts';
import { DAY } from '../time.ts';

/** V11: whether the caster remembers the spell. */
export function recalls(play: Play, book: Book, caster: Caster, spell: SpellFigures): boolean {
  if (book.lostAt === null || !caster.rules.book) return true;
  const since = book.refreshed.find(([id]) => id === spell.id)?.[1] ?? book.lostAt;
  const days = Math.floor((play.state.clock - since) / DAY) - Math.max(0, modifierOf(caster.score));
  return (
    days <= 0 || play.escapes('recall', [{ reason: 'days-without-book', source: `${days}`, value: days * spell.level }])
  );
}

/** V12. A spell once deciphered in a book stays so. */
export function borrow(play: Play, step: Step<'borrow'>): Ending {
  if (play.state.rules !== 'slotless') return { reason: 'wrong-rules', needs: 'slotless' };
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

  let reached = caster.maxSpellLevel;
  while (reached >= 1 && !play.passes('study', spellLevelDc(15, reached), spellcraft)) reached--;
  const spells = readable.filter(({ level }) => reached >= 1 && level <= reached).map(({ spell }) => spell);
  const refreshed = new Map(creature.book.refreshed);
  if (creature.book.lostAt !== null) for (const spell of spells) refreshed.set(spell, play.state.clock);
  play.emit({ type: 'book', who, book: { ...creature.book, deciphered, refreshed: [...refreshed] } });
  if (reached < 1) return 'failed';
  play.tell({ kind: 'spells-refreshed', who, spells });
  return 'passed';
}
