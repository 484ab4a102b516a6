import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TARGET } from './scripts/browsers.ts';
import { type Guarded, supportCheck } from './scripts/support-check.ts';
import { browserVersions, LICENCES, licences, POLYFILLS, polyfills, viewportFallback } from './scripts/web-plugins.ts';

const COVER = '#2b1f47';

const SHELL = '/shell/Shell.tsx';

/** Whether a module is `root`, or one that `root` imports, however indirectly. */
function isImportedBy(root: string, id: string, graph: Rolldown.ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const module of importers) {
    if (module.replaceAll('\\', '/').endsWith(root)) return true;
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) importers.add(importer);
  }
  return false;
}

/** Points some of the engine's imports at a module of src/web/shell that loads them later. Workers keep the real ones. */
function standIn(file: string, imports: RegExp, importers: RegExp): Plugin {
  return {
    name: `stand-in:${file}`,
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: imports },
      handler(_, importer = '') {
        if (!importers.test(importer.replaceAll('\\', '/'))) return null;
        return this.resolve(fileURLToPath(new URL(`src/web/shell/${file}`, import.meta.url)));
      },
    },
  };
}

/** Each of these modules looks for the feature before it uses it. */
const GUARDED: Guarded = {
  '.startViewTransition': /react-dom/,
  'Error.captureStackTrace': /fflate/,
  navigation: /react-dom/,
  'navigator.connection': /react-dom/,
  'navigator.share': /ShareSheet/,
  setImmediate: /scheduler/,
};

const checked = (): Plugin => supportCheck(Object.keys(POLYFILLS), GUARDED);

export default defineConfig({
  root: 'src/web',
  base: './',
  // Firefox has module workers only from 114, and before that runs any worker as a plain script.
  worker: { format: 'iife', plugins: () => [polyfills(), checked()] },
  css: { postcss: { plugins: [viewportFallback] } },
  build: {
    target: TARGET,
    license: { fileName: LICENCES },
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        // Chromium then compiles each file as it loads, off the main thread, and not at the first tap.
        postBanner: '//# allFunctionsCalledOnLoad',
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'catalogue', test: /[\\/](data[\\/]\w+\.json$|src[\\/]catalogue[\\/])/ },
            // Two large files compress far better than the dozens of shared pieces that they would otherwise be.
            { name: 'app', tags: ['$initial'] },
            { debugName: 'casting', name: (id, graph) => (isImportedBy(SHELL, id, graph) ? 'casting' : null) },
          ],
        },
      },
    },
  },
  plugins: [
    react(),
    polyfills(),
    checked(),
    browserVersions,
    licences,
    standIn('voices.ts', /^\.\/((en|fr)\/index|refusals)\.ts$/, /text\/(locale|(en|fr)\/problems)\.ts$/),
    standIn('deferred.ts', /\/(odds\/(odds|plan)|explain|spell-card)\.ts$/, /(text\/wording|table\/play-step)\.ts$/),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{js,css,html,svg,png,woff2,txt}'],
        rollupFormat: 'iife',
        target: TARGET,
        buildPlugins: { vite: [supportCheck([]), { name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
      manifest: {
        name: 'Sortilège',
        short_name: 'Sortilège',
        description: 'A spellcasting companion for Pathfinder 1e',
        theme_color: COVER,
        background_color: COVER,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
