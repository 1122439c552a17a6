import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import { hostsBackend } from './hosts/backend.js';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path('.'),
  appType: 'mpa',
  plugins: [hostsBackend, tailwindcss()],
  resolve: {
    // The demo imports the package by name, as a host does, and gets the source.
    alias: [
      { find: /^codemirror-beautify$/, replacement: path('../src/index.ts') },
      { find: /^codemirror-beautify\/core$/, replacement: path('../src/core.ts') },
      { find: /^codemirror-beautify\/(\w+)$/, replacement: path('../src/$1/index.ts') },
    ],
  },
  optimizeDeps: {
    // A dependency that Vite discovers late reloads the page, so all are named here.
    noDiscovery: true,
    include: [
      '@codemirror/commands',
      '@codemirror/lang-markdown',
      '@codemirror/language',
      '@codemirror/state',
      '@codemirror/view',
      '@lezer/highlight',
      '@uiw/react-codemirror',
      'dompurify',
      'marked',
      'react',
      'react/jsx-dev-runtime',
      'react-dom',
      'react-dom/client',
      'react-markdown',
      'remark-breaks',
      'remark-gfm',
      'zod/mini',
    ],
  },
  server: { host: '127.0.0.1' },
});
