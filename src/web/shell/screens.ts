/** What the first screen does not need is loaded when it is first shown. */
import { lazy } from 'react';

export const CharacterScreen = lazy(() => import('../characters/CharacterScreen.tsx'));
export const GmScreen = lazy(() => import('../gm/GmScreen.tsx'));
export const ClockPanel = lazy(() => import('../gm/ClockPanel.tsx'));
export const EffectsPanel = lazy(() => import('../gm/EffectsPanel.tsx'));
export const JournalScreen = lazy(() => import('../journal/JournalScreen.tsx'));
export const CampaignsScreen = lazy(() => import('../campaigns/CampaignsScreen.tsx'));
export const SpellsScreen = lazy(() => import('../spells/SpellsScreen.tsx'));
export const MoreScreen = lazy(() => import('../more/MoreScreen.tsx'));
export const Credits = lazy(() => import('../more/Credits.tsx'));
