import type { ReactNode } from 'react';

export default function GmScreen(): ReactNode {
  return null;
}
