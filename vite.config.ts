import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'renderer',
  // The same build is opened from disk by the window and over HTTP by a browser.
  base: './',
  plugins: [react()],
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    target: ['chrome130', 'firefox132', 'safari18'],
    modulePreload: false,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
});
