/**
 * `body` once for each value of the constant `name`. Compilers unroll no loop that holds a barrier, and then keep the
 * arrays that it indexes in memory instead of registers.
 */
export function unrolled(name: string, count: number, body: string): string {
  return Array.from({ length: count }, (_, k) => `{ const ${name} = ${k}u; ${body} }`).join('\n    ');
}
