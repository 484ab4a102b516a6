import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { catalogue } from '../../catalogue/index.ts';
import { createWording } from '../../text/index.ts';
import { useLang } from '../shell/settings.ts';
import type { OpenCampaign } from '../storage/open-campaign.ts';
import { GameContext } from './game.ts';

export function GameProvider({ campaign, children }: { campaign: OpenCampaign; children: ReactNode }): ReactNode {
  const [view, setView] = useState(campaign.view.get);
  // `useSyncExternalStore` would render at once, and then again for the step's result: this makes one render of both.
  useEffect(() => {
    const follow = (): void => setView(campaign.view.get());
    follow();
    return campaign.view.subscribe(follow);
  }, [campaign]);
  const lang = useLang();
  const game = useMemo(
    () => ({
      campaign,
      view,
      state: view.state,
      spells: catalogue,
      table: campaign.table(catalogue, lang),
      w: createWording(lang, catalogue, view.state),
    }),
    [campaign, view, lang],
  );
  return <GameContext value={game}>{children}</GameContext>;
}
