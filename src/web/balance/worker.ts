import { type Balance, balanceOf, type Study } from '../../engine/index.ts';

export type Reply = { readonly done: number } | { readonly report: Balance };

const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<Study>) => {
  reply({ report: balanceOf(data, (done) => reply({ done })) });
});
