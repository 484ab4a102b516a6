import type { ReactNode } from 'react';

export default function JournalScreen(): ReactNode {
  return null;
}
