export { type ConformanceFailure, type ConformanceOptions, type ConformanceReport, runConformance } from './run.js';
