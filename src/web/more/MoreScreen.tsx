import type { ReactNode } from 'react';

export default function MoreScreen(): ReactNode {
  return null;
}
