import type { ReactNode } from 'react';

export default function ClockPanel(_: { readonly who?: string }): ReactNode {
  return null;
}
