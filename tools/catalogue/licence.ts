/** The Open Game License asks for its own text, and for the Section 15 of everything that was drawn on. */

const OWN_NOTICE = 'Sortilège. Copyright 2027, the Sortilège contributors.';
const SECTION_15 = 'COPYRIGHT NOTICE';

function plainLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) =>
      line.replaceAll('*', '').replaceAll('&copy;', '©').replaceAll('&eacute;', 'é').replace(/^#+/, '').trim(),
    )
    .filter(Boolean);
}

/** `licence` is a whole licence, `others` are copies of it with their own Section 15, and `added` is what all lack. */
export function writeLicence(licence: string, others: readonly string[], added: readonly string[]): string {
  const text = licence.slice(licence.indexOf('OPEN GAME LICENSE Version'), licence.indexOf('## Product Identity'));
  const terms = plainLines(text.slice(0, text.lastIndexOf(SECTION_15) + SECTION_15.length));
  const notices = [text, ...others].flatMap((copy) =>
    plainLines(copy.slice(copy.lastIndexOf(SECTION_15) + SECTION_15.length)),
  );
  return `${terms.join('\n\n')}\n\n${[...new Set([...notices, ...added]), OWN_NOTICE].join('\n')}\n`;
}
