import type { ReactNode } from 'react';

export default function EffectsPanel(_: { readonly who: string }): ReactNode {
  return null;
}
