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
    // It is read from disk, where one file loads faster than many.
    chunkSizeWarningLimit: 1000,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
});
