export type { ExplainOptions } from './explain.ts';
export type { Names } from './names.ts';
export { pathText, problemText } from './problems.ts';
export type * from './shapes.ts';
export type { TermStyle } from './terms.ts';
export { createWording, type Wording } from './wording.ts';
