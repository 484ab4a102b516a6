/** A name without case, accents, ligatures or punctuation, its words one space apart: "Œil d’ours" is "oeil dours". */
export function fold(name: string): string {
  return name
    .replace(/['’‘`´ʼ]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** The id that a name gives: "Bull's Strength" is `bulls-strength`. */
export function toId(name: string): string {
  return fold(name).replaceAll(' ', '-');
}
