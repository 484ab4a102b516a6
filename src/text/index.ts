export type { Names } from '../engine/index.ts';
export type { ExplainOptions } from './explain.ts';
export { pathText, problemText } from './problems.ts';
export type * from './shapes.ts';
export type { TermStyle } from './terms.ts';
export { createWording, type Wording } from './wording.ts';
