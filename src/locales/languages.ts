/** To add a language, copy the folder `fr`, translate it, and add its line here. */
export * as en from './en/index.ts';
export * as fr from './fr/index.ts';
