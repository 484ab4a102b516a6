import { Component, type ReactNode, Suspense } from 'react';
import { Button } from '../ui/Button.tsx';
import { Loading, Notice } from '../ui/layout.tsx';
import { useWords } from './words.ts';

function Crashed({ error }: { readonly error: unknown }): ReactNode {
  const t = useWords().shell;
  return (
    <Notice tone="bad">
      <p role="alert">{t.crashed}</p>
      <p className="hint">{String(error)}</p>
      <Button onClick={() => location.reload()}>{t.reload}</Button>
    </Notice>
  );
}

interface Caught {
  readonly error?: unknown;
}

/** Waits for what is loaded late, and keeps a fault in it from blanking the whole app. */
export class Boundary extends Component<{ readonly children: ReactNode }, Caught> {
  override state: Caught = {};

  static getDerivedStateFromError(error: unknown): Caught {
    return { error };
  }

  override render(): ReactNode {
    if ('error' in this.state) return <Crashed error={this.state.error} />;
    return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
  }
}
