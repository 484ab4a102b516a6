import { defineConfig } from 'vite';
import { asCommonJs, catalogueApart } from './scripts/cli-plugins.ts';

// Start-up is most of a command's time: a few minified CommonJS files load far sooner than hundreds of modules.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [catalogueApart(), asCommonJs],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'dist/cli',
    // A build that fails leaves the last good one; `npm run build` clears the folder.
    emptyOutDir: false,
    minify: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { sortilege: 'src/cli/main.ts' },
      output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name].js' },
    },
  },
});
