const SECTIONS = {
  tied: 'Ties, where the first answer listed was kept',
  leftOut: 'Entries that are not in the catalogue',
  unnamed: 'French names that were not used',
  options: 'Class options',
  unparsed: 'Figures left to the description',
  outvoted: 'Core Rulebook facts on which a source was outvoted',
};

/** What the importer could not settle, for a reader who has the books. */
export class Report {
  readonly #lines = new Map<keyof typeof SECTIONS, string[]>();

  add(section: keyof typeof SECTIONS, line: string): void {
    this.#lines.set(section, [...this.linesOf(section), line]);
  }

  linesOf(section: keyof typeof SECTIONS): readonly string[] {
    return this.#lines.get(section) ?? [];
  }

  toMarkdown(): string {
    const sections = Object.entries(SECTIONS).map(([section, title]) => {
      const lines = this.linesOf(section as keyof typeof SECTIONS);
      return [`## ${title} (${lines.length})\n`, ...lines.map((line) => `- ${line}`)].join('\n');
    });
    return `# What the sources do not settle\n\nWritten by \`npm run catalogue\`. A field set in tools/catalogue/corrections.yaml is not listed.\n\n${sections.join('\n\n')}\n`;
  }
}
