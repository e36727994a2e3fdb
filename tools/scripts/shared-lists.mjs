// A name that one chunk gives to another costs an alias at both ends, and aliases compress badly. So each chunk exports
// one array of what the later parts share, and they take their names from it by position.
import { RolldownMagicString } from 'rolldown';
import { parseSync } from 'rolldown/utils';

/** The export that holds the array. The bundler's own aliases have at most two letters. */
const LIST = 'all';

/**
 * @typedef {object} Clause An import or an export.
 * @property {number} start
 * @property {number} end
 * @property {string} from the file that has the names
 * @property {{ shared: string, local: string }[]} names
 */

/** @param {import('rolldown/utils').ESTree.ModuleExportName} node */
const nameOf = (node) => ('name' in node ? node.name : node.value);

/**
 * A chunk's imports and exports, and the names of its constants, functions and classes in order.
 * @param {string} fileName
 * @param {string} code
 */
function outline(fileName, code) {
  /** @type {{ imports: Clause[], exports: Clause[], constants: string[] }} */
  const found = { imports: [], exports: [], constants: [] };
  for (const node of parseSync(fileName, code).program.body) {
    const { start, end } = node;
    if (node.type === 'ImportDeclaration') {
      const names = node.specifiers.map((each) => {
        if (each.type !== 'ImportSpecifier') throw new Error(`${fileName} has an import that is not by name.`);
        return { shared: nameOf(each.imported), local: each.local.name };
      });
      found.imports.push({ start, end, from: node.source.value.replace('./', ''), names });
    } else if (node.type === 'ExportNamedDeclaration') {
      const names = node.specifiers.map(({ exported, local }) => ({ shared: nameOf(exported), local: nameOf(local) }));
      found.exports.push({ start, end, from: fileName, names });
    } else if (node.type === 'FunctionDeclaration' && node.id) found.constants.push(node.id.name);
    // A `let` may change, which a copy in the array would miss.
    else if (node.type === 'VariableDeclaration' && node.kind !== 'let')
      found.constants.push(...node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : [])));
  }
  return found;
}

/**
 * @param {import('rolldown').OutputChunk[]} chunks those of a build without this plugin
 * @param {string[]} entries the published ones. They import by name, so that a user's bundler can drop what is unused.
 * @returns {import('rolldown').Plugin}
 */
export function sharedLists(chunks, entries) {
  const outlines = chunks.map(({ name, fileName, code }) => ({ name, fileName, ...outline(fileName, code) }));

  /** @type {(file: string, byEntries: boolean) => string[]} */
  const importedFrom = (file, byEntries) =>
    outlines
      .filter(({ name }) => entries.includes(name) === byEntries)
      .flatMap(({ imports }) => imports.filter(({ from }) => from === file))
      .flatMap(({ names }) => names.map(({ shared }) => shared));

  /** @type {Map<string, { listed: string[], byName: string[] }>} */
  const sharing = new Map();
  for (const { name, fileName, exports, constants } of outlines) {
    const wanted = importedFrom(fileName, false);
    const offered = exports.flatMap(({ names }) => names).filter(({ shared }) => wanted.includes(shared));
    // The minifier names things in the order of their declarations, so in that order the array is nearly a count.
    const listed = constants.flatMap((each) =>
      offered.filter(({ local }) => local === each).map(({ shared }) => shared),
    );
    if (listed.length > 0) sharing.set(name, { listed, byName: importedFrom(fileName, true) });
  }

  /** @type {(listed: string[], clause: Clause) => string} */
  const localsIn = (listed, { names }) =>
    listed.map((each) => names.find(({ shared }) => shared === each)?.local).join();

  return {
    name: 'shared-lists',
    renderChunk(code, { name, fileName }, _options, { chunks: rendered }) {
      if (entries.includes(name)) return null;
      const { imports, exports } = outline(fileName, code);
      const edited = new RolldownMagicString(code);

      for (const [k, clause] of imports.entries()) {
        const listed = sharing.get(rendered[clause.from].name)?.listed ?? [];
        const named = clause.names.filter(({ shared }) => !listed.includes(shared));
        if (named.length === clause.names.length) continue;
        const names = [...named.map(({ shared, local }) => `${shared} as ${local}`), `${LIST} as sharedList${k}`];
        const taken = `const [${localsIn(listed, clause).replace(/,+$/, '')}] = sharedList${k};`;
        edited.update(clause.start, clause.end, `import { ${names} } from "./${clause.from}"; ${taken}`);
      }

      const own = sharing.get(name);
      if (own) {
        const [clause] = exports;
        // A longer name is one that `import()` asks for.
        const names = clause.names
          .filter(({ shared }) => !own.listed.includes(shared) || own.byName.includes(shared) || shared.length > 2)
          .map(({ shared, local }) => `${local} as ${shared}`);
        const list = `const sharedList = [${localsIn(own.listed, clause)}];`;
        edited.update(clause.start, clause.end, `${list} export { ${[...names, `sharedList as ${LIST}`]} };`);
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() };
    },
  };
}
