import type { ReactNode } from 'react';

export default function CampaignsScreen(): ReactNode {
  return null;
}
