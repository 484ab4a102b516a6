import type { ReactNode } from 'react';

export default function CastScreen(): ReactNode {
  return null;
}
