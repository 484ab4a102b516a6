import type { BalanceText, CasterText, Compared, TableText } from '../text/balance/index.ts';
import { drawChart, seriesClass } from './chart.ts';

type Child = Element | string | false | undefined;

/** Builds elements. A string is always text, so that a name cannot become markup. */
export function elementsOf(
  document: Document,
): (tag: string, attributes: Record<string, string>, ...children: Child[]) => Element {
  return (tag, attributes, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    for (const child of children) if (child) element.append(child);
    return element;
  };
}

/** The whole report, for the page and the app alike. Its headings start at `rank`. */
export function reportView(document: Document, text: BalanceText, rank: number, draw = drawChart): Element {
  const h = elementsOf(document);
  const heading = (title: string): Element => h(`h${rank}`, {}, title);
  const tag = (set: number): Child =>
    text.sets[set]?.tag && h('b', { class: seriesClass(set) }, `${text.sets[set].tag} `);

  /** In a table of figures, colour and order stand for the tags, which are left to screen readers. */
  function compared(values: Compared, tagged: boolean): Child[] {
    if (values.length === 1) return [...values];
    const classOf = (set: number): string => (tagged ? 'balance-tagged' : `balance-untagged ${seriesClass(set)}`);
    return values.map((value, set) => h('div', { class: classOf(set) }, tag(set), h('span', {}, value)));
  }

  function legend(): Element {
    const entry = (set: number | undefined, ...label: Child[]): Element =>
      h('li', {}, h('span', { class: `balance-key ${seriesClass(set)}` }), h('span', {}, ...label));
    const sets = text.sets.map(({ label }, set) => entry(set, tag(set), label));
    return h('ul', { class: 'balance-legend' }, entry(undefined, text.standard), ...sets);
  }

  function table({ columns, rows }: TableText, label: string, isOverview = false): Element {
    const cell = (values: Compared): Element => h('td', {}, ...compared(values, isOverview));
    const row = ([first = [], ...cells]: readonly Compared[]): Element =>
      h('tr', {}, h('th', { scope: 'row' }, ...first), ...cells.map(cell));
    const head = h('tr', {}, ...columns.map((column) => h('th', { scope: 'col' }, column)));
    const scroller = {
      class: isOverview ? 'balance-overview' : 'balance-table',
      tabindex: '0',
      role: 'group',
      'aria-label': label,
    };
    return h('div', scroller, h('table', {}, h('thead', {}, head), h('tbody', {}, ...rows.map(row))));
  }

  const folded = (title: string, content: Element): Element => h('details', {}, h('summary', {}, title), content);

  function casterView({ title, subtitle, notes, findings, charts, summary, details }: CasterText): Element {
    const found = findings.map(({ label, values }) =>
      h('div', {}, h('dt', {}, label), h('dd', {}, ...compared(values, true))),
    );
    const figures = charts.map((chart) => {
      const caption = h('figcaption', {}, h('b', {}, chart.title), h('small', {}, chart.hint));
      return h('figure', {}, caption, draw(document, chart, text.lang));
    });
    return h(
      'section',
      {},
      h('div', {}, heading(title), subtitle && h('small', {}, subtitle)),
      ...notes.map((note) => h('p', {}, note)),
      found.length > 0 && h('dl', { class: 'balance-findings' }, ...found),
      figures.length > 0 && legend(),
      h('div', { class: 'balance-charts' }, ...figures),
      ...[summary, details].map((part) => part && folded(part.title, table(part, `${title}, ${part.title}`))),
    );
  }

  const { overview, assumptions, glossary } = text;
  const terms = glossary.rows.flatMap(({ label, value }) => [h('dt', {}, label), h('dd', {}, value)]);
  return h(
    'div',
    { class: 'balance-report' },
    h('p', {}, text.day),
    h('div', {}, ...text.sets.map(({ label }, set) => h('p', {}, tag(set), label))),
    overview &&
      h('section', {}, heading(overview.title), table(overview, overview.title, true), h('small', {}, overview.hint)),
    ...text.casters.map(casterView),
    h(
      'section',
      {},
      heading(assumptions.title),
      h('ul', {}, ...assumptions.lines.map((line) => h('li', {}, line))),
      heading(glossary.title),
      h('dl', { class: 'balance-glossary' }, ...terms),
    ),
  );
}
