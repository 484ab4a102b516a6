/** What the first screen does not need is loaded after it. */
import { later } from './later.tsx';

export const CharacterScreen = later(() => import('../characters/CharacterScreen.tsx'));
export const GmScreen = later(() => import('../gm/GmScreen.tsx'));
export const ClockPanel = later(() => import('../gm/ClockPanel.tsx'));
export const EffectsPanel = later(() => import('../gm/EffectsPanel.tsx'));
export const JournalScreen = later(() => import('../journal/JournalScreen.tsx'));
export const CampaignsScreen = later(() => import('../campaigns/CampaignsScreen.tsx'));
export const SpellsScreen = later(() => import('../spells/SpellsScreen.tsx'));
export const MoreScreen = later(() => import('../more/MoreScreen.tsx'));
export const Credits = later(() => import('../more/Credits.tsx'));
export const CasterSheet = later(() => import('./CasterSheet.tsx'));
export const BackupReminder = later(() => import('../backup/Backup.tsx'));
export const ErrorText = later(() => import('./ErrorText.tsx'));
