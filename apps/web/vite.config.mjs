import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

const DIST = path.join(import.meta.dirname, 'dist');

/**
 * Compresses each script and style once, and lists the source files, from which the CLI's build gathers the licences.
 * @type {import('vite').Plugin}
 */
const forShipping = {
  name: 'for-shipping',
  writeBundle({ dir = '' }, bundle) {
    for (const file of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name)))
      fs.writeFileSync(path.join(dir, `${file}.gz`), gzipSync(fs.readFileSync(path.join(dir, file)), { level: 9 }));
    const inputs = Object.values(bundle).flatMap((output) => (output.type === 'chunk' ? output.moduleIds : []));
    const files = inputs.filter((id) => path.isAbsolute(id)).map((id) => path.relative(import.meta.dirname, id));
    fs.writeFileSync(path.join(DIST, 'inputs.json'), JSON.stringify(files));
  },
};

export default defineConfig({
  // A proxy may serve the bus under a path.
  base: './',
  // A browser's build of the Markdown parser sets innerHTML, which the content policy forbids. A worker's does not.
  resolve: { conditions: ['@crewline/source', 'worker', 'module', 'browser', 'production'] },
  build: { outDir: path.join(DIST, 'page'), assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  plugins: [forShipping],
});
