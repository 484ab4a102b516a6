import type { Scaled } from '../../../src/engine/spell/scaling.ts';
import type { Aim } from '../../../src/engine/spell/spell.ts';
import { SEE_DESCRIPTION, scaled, tidy } from './words.ts';

/** Takes figures out of a phrase one by one, so that what is left over can be told. */
class Phrase {
  #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.#text);
    if (match) this.#text = this.#text.replace(pattern, ' ').replace(/\s+/g, ' ').trim();
    return match;
  }

  has(pattern: RegExp): boolean {
    return pattern.test(this.#text);
  }
}

const SUBJECTS: readonly (readonly [Aim['subject'], string])[] = [
  ['creature-or-object', '(?:creatures? or (?:1 )?objects?|objects? or (?:1 )?creatures?)'],
  ['living-creature', 'living,? creatures?'],
  ['dead-creature', '(?:dead creatures?|corpses?)'],
  ['humanoid', 'humanoids?(?: creatures?)?'],
  ['animal', 'animals?'],
  ['undead', 'undead(?: creatures?)?'],
  ['ally', '(?:ally|allies)'],
  ['weapon', 'weapons?'],
  ['creature', 'creatures?'],
  ['object', '(?:objects?|items?)'],
];
const APART = /,? ?\(?no 2 (?:of (?:which|whom) )?(?:can be|may be|are|can|be) more than (\d+) ft apart\)?/;
const ADJECTIVES = '(?:(?:willing|living|touched|other|melee|ranged|helpless|nonmagical|unattended|corporeal),? )';
const PER_LEVEL = '(/(\\d+ )?level)';
const FILLER = /^(?:\b(?:a|an|the|of|up|to|touched|shaped|centered|on|you|from|around|in|with)\b|[\s,.-])*$/;

function parseSubjects(phrase: Phrase): Partial<Aim> {
  if (phrase.take(/^(?:you|self|personal|caster)$/)) return { subject: 'you' };
  const apart = phrase.take(APART);
  phrase.take(/^(?:1 or more|any number of) /);
  for (const [subject, noun] of SUBJECTS) {
    const pattern = `^(?:up to )?(?:(\\d+|an?|the) )?(${ADJECTIVES}*)${noun}\\b( touched)?${PER_LEVEL}?`;
    const [whole, amount, adjectives = '', touched, perLevel, every] = phrase.take(new RegExp(pattern)) ?? [];
    if (!whole) continue;
    const number = Number(amount) || 1;
    const plural = /s\b|undead$/.test(whole.replace(adjectives, '')) && !amount;
    // A second figure ("plus one per four levels", "or one object") makes the first one partial.
    const partial = phrase.has(/level|^,? ?(or|and|plus|\+|per)\b|^[/+]/) && !phrase.has(/^(of|weighing|that|with)/);
    const more = /^(?:plus|\+) 1 (?:additional |more )?(?:\w+ )??\w*\/(\d+ )?level/;
    const extra = perLevel ? null : phrase.take(more);
    let count: Scaled | undefined;
    if (extra) count = scaled(number, 1, Number(extra[1] ?? 1));
    else if (perLevel) count = scaled(0, number, Number(every ?? 1));
    else if (!plural && !partial && (amount || touched || adjectives.includes('touched'))) count = number;
    if (phrase.has(/^,? ?(or|and)\b/)) return {};
    return {
      subject,
      ...(count !== undefined && { count }),
      ...(apart && { apartFeet: Number(apart[1]) }),
      ...(/[a-z]/.test(adjectives.replace('touched', '')) && { seeDescription: true }),
    };
  }
  return { seeDescription: true };
}

function parseShape(phrase: Phrase): Partial<Aim> {
  if (phrase.has(/\bor\b/)) return {};
  const blocks = phrase.take(new RegExp(`^(?:up to )?(?:(\\d+|an?) )?(\\d+) ft[ -](cube|square)s?${PER_LEVEL}?`));
  if (blocks) {
    const [, amount, side, shape, perLevel, every] = blocks;
    const number = Number(amount) || 1;
    const count = perLevel ? scaled(0, number, Number(every ?? 1)) : number;
    return { shape: shape as 'cube', feet: Number(side), ...(!phrase.has(/level/) && { count }) };
  }
  if (phrase.take(/^(?:1 |a )?ray\b/)) return { shape: 'ray' };
  if (phrase.has(/\brays?\b/)) return { shape: 'ray' };
  if (phrase.has(/\bwall\b/)) return { shape: 'wall' };
  if (phrase.take(/\bcone\b/)) {
    phrase.take(/\b(burst|emanation|spread)\b/);
    return { shape: 'cone', ...feetOf(phrase.take(/^(?:an? )?(\d+) ft(?!\/)/)) };
  }
  if (phrase.has(/^(?:an? )?(\d+ ft[ -])?line\b/))
    return { shape: 'line', ...feetOf(phrase.take(/(?:(\d+) ft[ -])?line/)) };
  const radius = phrase.has(/(\+|plus) \d+ ft(\/|[ -]radius\/)/)
    ? null
    : (phrase.take(/(\d+) ft(\/level)?[ -]+(?:in )?radius(?!\/)/) ?? phrase.take(/radius of (\d+) ft(\/level)?(?!\/)/));
  const shape = phrase.take(/\b(burst|emanation|spread|cylinder)s?\b/)?.[1] ?? (radius ? 'radius' : undefined);
  const size =
    radius ?? (shape && shape !== 'cylinder' && !phrase.has(/level/) ? phrase.take(/^(?:an? )?(\d+) ft\b/) : null);
  return shape ? { shape: shape as 'burst', ...feetOf(size) } : {};
}

function feetOf(match: RegExpExecArray | null): Partial<Aim> {
  if (!match?.[1]) return {};
  return { feet: match[2] ? scaled(0, Number(match[1])) : Number(match[1]) };
}

/** Reads a Target, Area or Effect line. Whatever it cannot put into figures is left to the description. */
export function parseAim(kind: Exclude<Aim['kind'], 'see-description'>, printed: string): Aim {
  const text = tidy(printed).replace(/ ?\(s\)/, '');
  if (/^see (text|below)$/.test(text)) return SEE_DESCRIPTION;
  const phrase = new Phrase(text);
  const { seeDescription, ...figures } = kind === 'target' ? parseSubjects(phrase) : parseShape(phrase);
  const complete = !seeDescription && Object.keys(figures).length > 0 && phrase.has(FILLER);
  return { kind, ...figures, ...(!complete && { seeDescription: true }) };
}
