import type { Play } from '../play.ts';
import type { Casting, Creature } from '../state/state.ts';
import { featsOf, type SpellLevels } from './metamagic.ts';

/** An echoing spell can be cast once more that day. Its echoes are counted with the day's uses, which a night clears. */

const NOTES = {
  left: {
    en: 'The spell can be cast once more today, with the same metamagic, at no cost.',
    fr: 'Le sort peut être relancé une fois aujourd’hui, avec la même métamagie, sans rien coûter.',
  },
  spent: { en: 'This is the spell’s echo, which costs nothing.', fr: 'C’est l’écho du sort, qui ne coûte rien.' },
};

function prefixOf(as: string | undefined, spell: string): string {
  return `echo:${as}:${spell}:`;
}

function tally(play: Play, who: string, { spell }: Casting, change: number): void {
  const key = prefixOf(spell.as, spell.id) + [spell.level, spell.effectiveLevel, ...[...spell.metamagic].sort()].join();
  play.emit({ type: 'used', who, key, daily: true, used: (play.creature(who).usedToday[key] ?? 0) + change });
}

/** The forms in which the spell still echoes. */
export function echoesOf({ usedToday }: Creature, as: string, spell: string): SpellLevels[] {
  return Object.keys(usedToday).flatMap((key) => {
    const prefix = prefixOf(as, spell);
    if (!key.startsWith(prefix) || !usedToday[key]) return [];
    const [level, effectiveLevel, ...metamagic] = key.slice(prefix.length).split(',');
    return { level: Number(level), effectiveLevel: Number(effectiveLevel), metamagic };
  });
}

export function leaveEcho(play: Play, who: string, casting: Casting): void {
  if (casting.echo || !featsOf(casting.spell.metamagic).some((feat) => feat.echoes)) return;
  tally(play, who, casting, 1);
  play.note(NOTES.left);
}

export function spendEcho(play: Play, who: string, casting: Casting): void {
  tally(play, who, casting, -1);
  play.note(NOTES.spent);
}
