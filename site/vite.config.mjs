import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const PAGES = { index: 'Home', check: 'Check this device', depth: 'Depth sort', crossfilter: 'Crossfilter' };

/** @type {import('vite').Plugin} */
const sharedFrame = {
  name: 'shared-frame',
  transformIndexHtml: {
    order: 'pre',
    handler(html, { filename }) {
      const links = Object.entries(PAGES)
        .slice(1)
        .map(
          ([name, title]) =>
            `<a href="./${name}.html"${filename.endsWith(`${name}.html`) ? ' aria-current="page"' : ''}>${title}</a>`,
        );
      const head = `<meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="/mark.svg">
    <link rel="stylesheet" href="/src/site.css">`;
      const header = `<header class="top"><a class="brand" href="./"><img src="/mark.svg" alt="">foldscan</a><nav>${links.join('')}</nav></header>`;
      return html.replace('<head>', `<head>\n    ${head}`).replace('<body>', `<body>\n    ${header}`);
    },
  },
};

/**
 * Writes the table of flights as three 16-bit numbers a row, an eighth the size of its JSON.
 * @type {import('vite').Plugin}
 */
const packedFlights = {
  name: 'packed-flights',
  config() {
    /** @type {{ delay: number, distance: number, time: number }[]} */
    const table = JSON.parse(readFileSync(here('../node_modules/vega-datasets/data/flights-200k.json'), 'utf8'));
    const rows = table.flatMap(({ delay, distance, time }) => [delay, distance, Math.round(60 * time)]);
    writeFileSync(here('public/flights.bin'), Int16Array.from(rows));
  },
};

export default defineConfig({
  base: './',
  plugins: [sharedFrame, packedFlights],
  build: {
    outDir: '../build/site',
    emptyOutDir: true,
    rolldownOptions: { input: Object.keys(PAGES).map((name) => here(`${name}.html`)) },
  },
});
