import type { ReactNode } from 'react';

export default function CharacterScreen(): ReactNode {
  return null;
}
