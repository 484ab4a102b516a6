import { defineConfig } from 'vite';

// Start-up is most of a command's time: a few minified files load far sooner than hundreds of modules.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    // A build that fails leaves the last good one; `npm run build` clears the folder.
    emptyOutDir: false,
    minify: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: { input: { sortilege: 'src/cli/main.ts' }, output: { chunkFileNames: '[name].js' } },
  },
});
