import { balanceOf } from '../../odds/balance/balance.ts';
import type { Balance, Study } from '../../odds/balance/result.ts';

export type News = { readonly done: number } | { readonly report: Balance };

const tell = (news: News): void => postMessage(news);

addEventListener('message', ({ data }: MessageEvent<Study>) => {
  tell({ report: balanceOf(data, (done) => tell({ done })) });
});
