import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { later } from '../shell/later.tsx';
import { createActions, type Dialog } from './actions.ts';
import { useGame } from './game.ts';
import { type Actions, ActionsContext } from './play.ts';

const Dialogs = later(() => import('./Dialogs.tsx'));

/** Ctrl+Z and Ctrl+Shift+Z, except where they would undo typing. */
function useUndoKeys({ undo, redo }: Actions): void {
  const { toUndo, toRedo } = useGame().view;
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      if ((event.target as Element).closest('input, textarea, dialog')) return;
      event.preventDefault();
      if (event.shiftKey ? toRedo : toUndo) void (event.shiftKey ? redo() : undo());
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [undo, redo, toUndo, toRedo]);
}

/** Every step of the app goes through here. */
export function PlayHost({ children }: { readonly children: ReactNode }): ReactNode {
  const { campaign } = useGame();
  const [dialog, setDialog] = useState<Dialog>();
  const actions = useMemo(() => createActions(campaign, setDialog), [campaign]);
  useUndoKeys(actions);
  return (
    <ActionsContext value={actions}>
      {children}
      {dialog && <Dialogs dialog={dialog} onClose={() => setDialog(undefined)} />}
    </ActionsContext>
  );
}
