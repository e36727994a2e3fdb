/** What every shader begins with. */
import { MAX_PARAM_WORDS } from '@foldscan/core';
import type { Step } from '../step.js';

const SPACES = { uniform: 'uniform', read: 'storage, read', write: 'storage, read_write' };

/** `opLength`, `constants` and `params` come before a step's own bindings. */
export const COMMON_BINDINGS = 3;

const SUBGROUP_DIRECTIVES = `enable subgroups;
// The analysis cannot see that whole subgroups take each branch together.
diagnostic(off, subgroup_uniformity);
`;

export function moduleOf({ code, bindings, isForeign }: Step): string {
  const declarations = bindings.map(
    ({ name, access, type }, k) =>
      `@group(0) @binding(${COMMON_BINDINGS + k}) var<${SPACES[access]}> ${name}: ${type};`,
  );
  // The user's code comes first, so that its directives are valid and a compiler's line numbers are its own.
  if (isForeign) {
    return `${code}\n\n@group(0) @binding(0) var<uniform> domain_length: u32;\n${declarations.join('\n')}\n`;
  }
  return /* wgsl */ `${code.includes('@builtin(subgroup_') ? SUBGROUP_DIRECTIVES : ''}
@group(0) @binding(0) var<uniform> opLength: u32;
@group(0) @binding(1) var<uniform> constants: vec4u;
@group(0) @binding(2) var<uniform> params: array<vec4u, ${MAX_PARAM_WORDS / 4}>;
${declarations.join('\n')}

struct Group { @builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) count: vec3u }

fn indexOf(group: Group) -> u32 { return group.id.y * group.count.x + group.id.x; }
fn ceilDiv(a: u32, b: u32) -> u32 { return (a + b - 1u) / b; }
${code}
`;
}
