import { defineConfig } from 'vite';

/** The element in one file, CodeMirror included, for a page with no bundler. */
export default defineConfig({
  build: {
    target: 'es2022',
    emptyOutDir: false,
    license: { fileName: 'beautify-memo.licenses.md' },
    lib: { entry: { 'beautify-memo': 'src/element/index.ts' }, formats: ['es'] },
    rolldownOptions: { output: { codeSplitting: false, minify: true } },
  },
});
