import { defineConfig } from 'vite';

/** `attachBeautify` for a page with no bundler: a folder, since all but `index.js` waits for the first focus. */
export default defineConfig({
  build: {
    target: 'es2022',
    outDir: 'dist/beautify-textarea',
    license: { fileName: 'licenses.md' },
    lib: { entry: { index: 'src/textarea/index.ts' }, formats: ['es'] },
    rolldownOptions: { preserveEntrySignatures: 'allow-extension', output: { minify: true } },
  },
});
