import { type Balance, balanceOf, type Study } from '../../engine/index.ts';

export type News = { readonly done: number } | { readonly report: Balance };

const tell = (news: News): void => postMessage(news);

addEventListener('message', ({ data }: MessageEvent<Study>) => {
  tell({ report: balanceOf(data, (done) => tell({ done })) });
});
