import type { BalanceText } from '../text/balance/index.ts';
import pageStyle from './page.css?raw';
import reportStyle from './report.css?raw';
import { elementsOf, reportView } from './view.ts';

/** One file of HTML that runs no script and asks for nothing else. */
export function reportPage(document: Document, text: BalanceText): string {
  const h = elementsOf(document);
  const head = h(
    'head',
    {},
    h('meta', { charset: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('link', { rel: 'icon', href: 'data:,' }),
    h('title', {}, text.title),
    h('style', {}, pageStyle + reportStyle),
  );
  const main = h('main', {}, h('h1', {}, text.title), reportView(document, text, 2));
  return `<!doctype html>\n${h('html', { lang: text.lang }, head, h('body', {}, main)).outerHTML}\n`;
}
