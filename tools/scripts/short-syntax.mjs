// Says the same in fewer words, in ways that the minifier does not try, and that survive a user's own minifier.
import { RolldownMagicString } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';

/** @typedef {import('rolldown/utils').ESTree.Statement} Statement */

/**
 * @param {Statement} node
 * @returns {Set<string>} every name in it, with `this`
 */
function namesIn(node) {
  const names = new Set();
  new Visitor({
    Identifier: ({ name }) => names.add(name),
    ThisExpression: () => names.add('this'),
  }).visit({ type: 'Program', body: [node], sourceType: 'module', hashbang: null, start: 0, end: 0 });
  return names;
}

/**
 * A function becomes an arrow, unless it has a `this` or `arguments`. It moves before any statement that might call it.
 * @param {Statement[]} statements
 * @param {RolldownMagicString} edited
 */
function makeArrows(statements, edited) {
  const functions = new Map(
    statements.flatMap((node) => (node.type === 'FunctionDeclaration' ? [[node.id?.name, namesIn(node)]] : [])),
  );
  /** @type {Map<string, Statement>} */
  const firstCallers = new Map();
  for (const node of statements) {
    if (node.type !== 'FunctionDeclaration' || !node.id || !node.body) {
      const reached = namesIn(node);
      for (const name of reached) for (const called of functions.get(name) ?? []) reached.add(called);
      for (const name of reached) if (!firstCallers.has(name)) firstCallers.set(name, node);
      continue;
    }
    const names = functions.get(node.id.name) ?? new Set();
    if (node.generator || names.has('this') || names.has('arguments')) continue;
    const caller = firstCallers.get(node.id.name);
    if (caller) edited.move(node.start, node.end, caller.start);
    edited.update(node.start, node.id.end, `const ${node.id.name} = ${node.async ? 'async ' : ''}`);
    edited.appendLeft(node.body.start, '=> ');
    edited.appendLeft(node.end, ';');
  }
}

/**
 * A public field needs no declaration if the constructor always sets it.
 * @param {import('rolldown/utils').ESTree.ClassElement[]} members
 * @param {RolldownMagicString} edited
 */
function dropDeclarations(members, edited) {
  const set = members
    .flatMap(
      (member) =>
        (member.type === 'MethodDefinition' && member.kind === 'constructor' && member.value.body?.body) || [],
    )
    .map((statement) => /^this\.(\w+) = /.exec(edited.original.slice(statement.start, statement.end))?.[1]);
  for (const member of members) {
    if (member.type !== 'PropertyDefinition' || member.value || member.key.type !== 'Identifier') continue;
    if (set.includes(member.key.name)) edited.remove(member.start, member.end);
  }
}

/**
 * The bundler gives `var` to a class, which would cut a run of constants in two.
 * @param {Statement[]} statements
 * @param {RolldownMagicString} edited
 */
function makeClassesConstant(statements, edited) {
  for (const node of statements) {
    if (node.type !== 'VariableDeclaration' || node.kind !== 'var') continue;
    if (node.declarations.every(({ init }) => init?.type === 'ClassExpression'))
      edited.update(node.start, node.start + 'var'.length, 'const');
  }
}

/** @type {import('rolldown').Plugin} */
export const shortSyntax = {
  name: 'short-syntax',
  renderChunk(code, { fileName }) {
    const { program } = parseSync(fileName, code);
    const edited = new RolldownMagicString(code);
    makeArrows(program.body, edited);
    makeClassesConstant(program.body, edited);
    new Visitor({
      ClassBody: ({ body }) => dropDeclarations(body, edited),
    }).visit(program);
    return { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() };
  },
};
