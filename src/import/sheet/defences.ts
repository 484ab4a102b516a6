import { DAMAGE_TYPES, type Immunity, type Sheet, TYPE_TRAITS } from '../../engine/index.ts';
import { entry } from '../../text/messages.ts';
import { findType, subtypeId } from '../names/creatures.ts';
import { findHarms } from '../names/defences.ts';
import { withNotes } from '../phrases.ts';
import { oneLine } from '../unread.ts';
import { type ImportContext, within } from './context.ts';

type Defences = Pick<Sheet, 'resist' | 'immune' | 'vulnerable' | 'damageReduction' | 'evasion'>;

const RESISTED = ['acid', 'cold', 'electricity', 'fire', 'sonic', 'force', 'negative', 'positive'] as const;
const AND = / (?:and|et|&) /i;
/** A defence that runs out, as "fire (120 points)" does, or that holds only at times, is not the creature's for good. */
const LIMITED =
  /\d ?(?:points?|pts|hp|pv)|^\d+$|\b(?:against|contre|partial|partiel|while|when|only|if|quand|lorsqu\w*|uniquement|seulement|si)\b/i;
const TRAITS = /\btraits?\b|\bimmunities$|^immunit[eé]s des /i;
const VULNERABLE = /^(?:and |et )?vuln[eé]ra\p{L}+ (?:to )?| vulnerability$/iu;
const EVASION = /^(?:(improved )?evasion|esquive totale|(esquive (?:extraordinaire|surnaturelle)))$/i;
const NONE = /^(?:none|aucune?|\P{L}*)$/iu;
const MOST_REDUCTIONS = 10;

/** Each reader takes what it can of one entry, and says whether that was all of it. */
class DefenceReader {
  readonly resist: NonNullable<Sheet['resist']> = {};
  readonly immune = new Set<Immunity>();
  readonly vulnerable = new Set<(typeof DAMAGE_TYPES)[number]>();
  readonly damageReduction: { amount: number; bypass?: string }[] = [];
  evasion: Sheet['evasion'];
  private readonly kinds: readonly (string | undefined)[];

  constructor({ type, subtypes = [] }: Pick<Sheet, 'type' | 'subtypes'>) {
    this.kinds = [type, ...subtypes];
  }

  /** The engine gives those of the creature's own type. */
  private traits(name: string): boolean {
    const words = name.replace(TRAITS, '').trim();
    const kind = findType(words) ?? subtypeId(words);
    const traits = entry(TYPE_TRAITS, kind);
    if (!this.kinds.includes(kind)) for (const id of traits?.immune ?? []) this.immune.add(id);
    return traits !== undefined;
  }

  private parts(name: string, take: (part: string) => boolean): boolean {
    return (findHarms(name) ? [name] : name.split(AND)).map(take).every(Boolean);
  }

  immunity(name: string): boolean {
    return this.parts(name, (part) => {
      const ids = findHarms(part);
      for (const id of ids ?? []) this.immune.add(id);
      return ids !== undefined || (TRAITS.test(part) && this.traits(part));
    });
  }

  weakness(name: string): boolean {
    if (TRAITS.test(name)) return false;
    return this.parts(name.replace(VULNERABLE, ''), (part) => {
      const ids = findHarms(part.replace(VULNERABLE, ''));
      const types = DAMAGE_TYPES.filter((type) => ids?.includes(type));
      for (const type of types) this.vulnerable.add(type);
      return types.length > 0;
    });
  }

  /** "fire 10", "10 fire", "acid and fire 10", "acid 5 fire 10". */
  resistance(name: string): boolean {
    const pairs = [...name.replace(/^(\d+) (\D+)$/, '$2 $1').matchAll(/(\D+)(\d*)/g)];
    const taken = pairs.map(([, names = '', amount]) =>
      this.parts(names.trim(), (part) => {
        const type = RESISTED.find((id) => findHarms(part)?.includes(id));
        const value = within(Number(amount), 1, 1000);
        if (type && value) this.resist[type] = Math.max(value, this.resist[type] ?? 0);
        return Boolean(type && value);
      }),
    );
    return taken.length > 0 && taken.every(Boolean);
  }

  reduction(name: string): boolean {
    const [, amount, bypass = ''] = /^(\d{1,3}) ?\/ ?(\D*)$/.exec(name) ?? [];
    if (!amount || LIMITED.test(bypass) || this.damageReduction.length >= MOST_REDUCTIONS) return false;
    this.damageReduction.push({ amount: Number(amount), bypass: NONE.test(bypass) ? undefined : oneLine(bypass, 100) });
    return true;
  }

  ability(name: string): boolean {
    const [evasion, ...improved] = EVASION.exec(name) ?? [];
    if (evasion) this.evasion = improved.some(Boolean) ? 'improved' : (this.evasion ?? true);
    else if (/^immun/i.test(name) || TRAITS.test(name)) return this.immunity(name);
    return evasion !== undefined || (/^(?:incorporeal|intangible)$/i.test(name) && this.kinds.includes('incorporeal'));
  }
}

/** What the engine can apply of a creature's defences. The rest is listed, in the input's words. */
export function readDefences({ parsed, report }: ImportContext): Defences {
  const reader = new DefenceReader(parsed.figures);
  const unread: string[] = [];
  for (const { kind, label, text } of parsed.defences) {
    const { name, notes } = withNotes(text.replace(/\((?:Ex|Su|Sp)\)|\.$|\*/gi, ''));
    if (kind !== 'other' && NONE.test(text.replace(/\d/g, 'n'))) continue;
    const isRead = kind !== 'other' && !notes.some((note) => LIMITED.test(note)) && reader[kind](name);
    if (!isRead || notes.length > 0) unread.push(`${label ?? ''} ${text}`.trim());
  }
  for (const text of new Set(unread)) report('defence', text);
  // A rogue's evasion is at times printed among the special qualities.
  for (const { name } of parsed.features.map(withNotes)) if (EVASION.test(name)) reader.ability(name);
  const { resist, damageReduction, evasion } = reader;
  return { resist, immune: [...reader.immune], vulnerable: [...reader.vulnerable], damageReduction, evasion };
}
