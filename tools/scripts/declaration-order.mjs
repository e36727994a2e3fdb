// gzip pays less for a repeat that is near, and sees none from over 32 KB back. So this puts a chunk's declarations
// beside those that are like them, as far as their meaning allows. A user's bundler keeps the order.
import { gzipSync } from 'node:zlib';
import { RolldownMagicString } from 'rolldown';
import { minifySync, parseSync, Visitor } from 'rolldown/utils';
import { likeTogether } from './like-together.mjs';

/** @typedef {import('rolldown/utils').ESTree.Node} Node */

/** The model is rough, so the order is the best of those that it gives with each of these. */
const RUN_LENGTHS = [4, 6, 8];

/** @param {Node} node */
function namesIn(node) {
  /** @type {Set<string>} */
  const names = new Set();
  const keys = new Set();
  /** @type {(member: { key: Node, computed: boolean }) => void} */
  const skipKey = ({ key, computed }) => void (computed || keys.add(key));
  new Visitor({
    MemberExpression: ({ property, computed }) => skipKey({ key: property, computed }),
    MethodDefinition: skipKey,
    PropertyDefinition: skipKey,
    Property: (property) => void (property.shorthand || skipKey(property)),
    Identifier: (identifier) => void (keys.has(identifier) || names.add(identifier.name)),
  }).visit(/** @type {never} */ ({ type: 'Program', body: [node] }));
  return names;
}

/**
 * The names that evaluating this reads, or undefined if it may do more than read them, such as call something.
 * @param {Node | null} node
 * @returns {string[] | undefined}
 */
function readBy(node) {
  /** @param {(Node | null)[]} parts */
  const readByAll = (parts) => {
    const names = parts.map(readBy);
    return names.includes(undefined) ? undefined : names.flatMap((each) => each ?? []);
  };
  switch (node?.type) {
    case undefined:
    case 'Literal':
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
      return [];
    case 'Identifier':
      return [node.name];
    case 'VariableDeclaration':
      return node.kind === 'const' ? readByAll(node.declarations) : undefined;
    case 'VariableDeclarator':
      return node.id.type === 'Identifier' ? readBy(node.init) : undefined;
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? [] : undefined;
    case 'UnaryExpression':
      return node.argument.type === 'Literal' ? [] : undefined;
    case 'BinaryExpression':
      return node.left.type === 'Literal' && node.right.type === 'Literal' ? [] : undefined;
    case 'ArrayExpression':
      return readByAll(node.elements);
    case 'ObjectExpression':
      return readByAll(node.properties);
    case 'ClassExpression':
      return readByAll([node.superClass, ...node.body.body]);
    case 'Property':
    case 'MethodDefinition':
      return node.computed ? undefined : readBy(node.value);
    case 'PropertyDefinition':
      return node.computed ? undefined : node.static ? readBy(node.value) : [];
    default:
      return undefined;
  }
}

/**
 * For each statement, the earlier ones that must stay before it. Those that may run code keep their order, and follow
 * all that they could reach. The others need only what they read.
 * @param {Node[]} statements
 */
export function prerequisitesOf(statements) {
  /** @type {Map<string, number>} */
  const places = new Map();
  const variables = new Set();
  for (const [k, node] of statements.entries()) {
    const isVariable = node.type === 'VariableDeclaration';
    const ids = isVariable ? node.declarations.map(({ id }) => id) : 'id' in node && node.id ? [node.id] : [];
    for (const name of ids.flatMap((id) => [...namesIn(id)])) {
      places.set(name, k);
      if (isVariable && node.kind !== 'const') variables.add(name);
    }
  }
  /** @param {Iterable<string>} names */
  const placesOf = (names) => [...names].flatMap((name) => places.get(name) ?? []);
  const mentioned = statements.map((node) => placesOf(namesIn(node)));

  /** @type {number[]} */
  let lastToRun = [];
  return statements.map((node, k) => {
    const read = readBy(node);
    if (read && !read.some((name) => variables.has(name))) return placesOf(read).filter((place) => place < k);
    const reached = new Set(mentioned[k]);
    for (const place of reached) for (const next of mentioned[place]) reached.add(next);
    const before = [...lastToRun, ...reached].filter((place) => place < k);
    lastToRun = [k];
    return before;
  });
}

/**
 * It wants minified code, with one declaration in each statement.
 * @type {import('rolldown').Plugin}
 */
export const declarationOrder = {
  name: 'declaration-order',
  renderChunk(code, { name, fileName }) {
    const { body } = parseSync(fileName, code).program;
    const statements = body.filter(({ type }) => !/^(Import|Export)/.test(type));
    // The suite is large, and no part of a job's download.
    if (statements.length < 3 || name === 'conformance') return null;
    const texts = statements.map(({ start, end }) => code.slice(start, end));
    const prerequisites = prerequisitesOf(statements);
    const exports = body.filter(({ type }) => type.startsWith('Export'));

    const [{ edited }] = RUN_LENGTHS.map((runLength) => {
      const order = likeTogether(texts, prerequisites, runLength);
      // Each in turn goes between the two line breaks, since a move cannot aim at a statement's own end.
      const edited = new RolldownMagicString(`${code}\n\n`);
      for (const { end } of body) edited.appendLeft(end, ';');
      for (const { start, end } of [...order.map((k) => statements[k]), ...exports])
        edited.move(start, end, code.length + 1);
      return {
        edited,
        size: gzipSync(minifySync(fileName, edited.toString(), { module: true }).code, { level: 9 }).length,
      };
    }).sort((a, b) => a.size - b.size);
    return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }).toString() };
  },
};
