// A page with no bundler downloads the files of dist/ as they are, so they are minified.
import { RolldownMagicString } from 'rolldown';
import { minifySync, parseSync, Visitor } from 'rolldown/utils';
import { declarationOrder } from './declaration-order.mjs';

/**
 * @param {boolean} joinVars whether neighbouring declarations become one statement
 * @returns {import('rolldown').Plugin}
 */
const minifier = (joinVars) => ({
  name: 'minify',
  renderChunk(code, { fileName }) {
    const compress = { target: 'es2022', joinVars };
    const minified = minifySync(fileName, code, { module: true, compress, sourcemap: true });
    for (const { message } of minified.errors) this.error(`${fileName}: ${message}`);
    return { code: minified.code, map: minified.map };
  },
});

/** @type {import('rolldown').Plugin[]} */
export const minify = [
  // The order is chosen for the minified text, and the last names are then chosen for that order.
  minifier(false),
  declarationOrder,
  minifier(true),
  {
    // The minifier keeps marks of purity, which no page gains by, and drops those that keep a bundler from Node's packages.
    name: 'marks-for-bundlers',
    renderChunk(code, { fileName }) {
      const { comments, program } = parseSync(fileName, code);
      const edited = new RolldownMagicString(code);
      for (const { start, end, value } of comments)
        if (value.includes('@__PURE__')) edited.remove(start, /\w/.test(code[start - 1]) ? end : end + 1);
      new Visitor({
        ImportExpression({ source: { start } }) {
          if (code[start + 1] !== '.') edited.appendLeft(start, '/* @vite-ignore *//* webpackIgnore: true */');
        },
      }).visit(program);
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }).toString() };
    },
  },
];
