/** `npm start`. The bundler puts the table beside this file. */
import { readFileSync } from 'node:fs';
import { createCompute } from 'foldscan';
import { report } from './flights.js';

const table = JSON.parse(readFileSync(new URL('flights-200k.json', import.meta.url), 'utf8'));
const compute = await createCompute();
console.log(await report(compute, table));
compute.destroy();
