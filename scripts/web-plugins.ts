/** What the app's build adds to its code. */

import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LANGUAGES, WORDS } from '../src/locales/index.ts';
import { BROWSERS } from './browsers.ts';

/** The newer built-ins that the app may use, each with its module of core-js. */
export const POLYFILLS = {
  '.findLast': 'es.array.find-last',
  '.findLastIndex': 'es.array.find-last-index',
  '.toReversed': 'es.array.to-reversed',
  '.toSorted': 'es.array.to-sorted',
  '.toSpliced': 'es.array.to-spliced',
  '.with': 'es.array.with',
  'Map.groupBy': 'es.map.group-by',
  'Object.groupBy': 'es.object.group-by',
};

/** Puts them first in the page's script, and in each worker's. */
export function polyfills(): Plugin {
  const imports = Object.values(POLYFILLS).map((name) => `import 'core-js/modules/${name}.js';`);
  return {
    name: 'polyfills',
    apply: 'build',
    transform: { filter: { id: /src\/web\/(main\.tsx|.*worker\.ts)$/ }, handler: (code) => imports.join('') + code },
  };
}

/** Chrome has `dvh` from 108 and Firefox from 101: before that they keep the same figure in `vh`. */
export const viewportFallback = {
  postcssPlugin: 'viewport-fallback',
  Declaration(declaration: { value: string; cloneBefore(changes: object): unknown }): void {
    const value = declaration.value.replace(/(\d)dvh/g, '$1vh');
    if (value !== declaration.value) declaration.cloneBefore({ value });
  },
};

const inEveryLanguage = (message: keyof typeof WORDS.en.page): string =>
  LANGUAGES.map((lang) => `<p lang="${lang}">${WORDS[lang].page[message]}</p>`).join('<br>');

/** Fills in the page's messages to older browsers, then `%ios%` and the like in them. */
export const pageMessages: Plugin = {
  name: 'page-messages',
  transformIndexHtml: (html) =>
    Object.entries({ noScript: inEveryLanguage('noScript'), tooOld: inEveryLanguage('tooOld'), ...BROWSERS }).reduce(
      (page, [name, text]) => page.replaceAll(`%${name}%`, text),
      html,
    ),
};

export const LICENCES = 'licences/libraries.txt';

/** Vite lists the libraries of the page's own files. The service worker is built apart. */
export const licences: Plugin = {
  name: 'licences',
  apply: 'build',
  generateBundle() {
    const files = {
      'LICENSE.txt': 'LICENSE',
      'NOTICE.md': 'data/NOTICE.md',
      'OGL.txt': 'data/OGL.txt',
      'workbox.txt': 'node_modules/workbox-core/LICENSE',
    };
    for (const [name, path] of Object.entries(files))
      this.emitFile({ type: 'asset', fileName: `licences/${name}`, source: readFileSync(path) });
  },
};
