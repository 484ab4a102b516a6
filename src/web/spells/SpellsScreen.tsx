import type { ReactNode } from 'react';

export default function SpellsScreen(): ReactNode {
  return null;
}
