import type { ReactNode } from 'react';

export default function Credits(): ReactNode {
  return null;
}
