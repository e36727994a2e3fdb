// Limits that hold on every backend, so that a program which runs on one device is not refused on another.

/** Buffers that one op reads and writes: WebGPU promises 8 storage bindings. */
export const MAX_BINDINGS = 8;

/** Lengths and scalars that one op reads: WebGPU promises 12 uniform bindings, and WebGL2 16 samplers in all. */
export const MAX_CELLS = 8;

/** Words in an operator's type: WebGL2 promises 4 draw buffers. */
export const MAX_TUPLE_WORDS = 4;

/** Words of params in a plan, all of which its user may have. They fit the uniforms of the smallest WebGL2 device. */
export const MAX_PARAM_WORDS = 512;

/** Operations in one expression graph. Shader compilers take seconds beyond this. */
export const MAX_GRAPH_NODES = 8192;

/** Instructions in one routine, once each operation on 64-bit elements has become many. */
export const MAX_INSTRUCTIONS = 2 ** 18;

/** The longest chain of dependent operations. Graphs are walked by recursion. */
export const MAX_GRAPH_DEPTH = 1024;

/** Trips of a loop for one element, times those of the loops around it. Far more would trip a GPU's watchdog. */
export const MAX_TRIPS = 2 ** 20;

/** Words in the record that a kernel gives for one index of one output. */
export const MAX_RECORD_WORDS = 64;

/** Inputs in a list. No expression could read more. */
export const MAX_LIST = MAX_GRAPH_NODES;

/** Bins of a histogram. With its table of edges it fits a buffer on the smallest device. */
export const MAX_BINS = 2 ** 23;

/** Groups of the op `groupReduce`. WebGL2 keeps 12 bits of a label, and the last 16 values stand for no group. */
export const MAX_REDUCED_GROUPS = 4080;

/** Elements in a buffer. Below it, a sum of a few indices cannot wrap. */
export const MAX_LENGTH = 2 ** 30;
