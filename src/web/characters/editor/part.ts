import type { Sheet } from '../../../engine/index.ts';

/** One part of the editor, which changes only its own fields. */
export interface PartProps {
  readonly sheet: Sheet;
  readonly onChange: (change: Partial<Sheet>) => void;
}

/** A new character has no id yet. */
export const sheetDraft = (id: string): string => `sheet/${id}`;
