import type { ReactNode } from 'react';
import { useWords } from './words.ts';

/** The page while no campaign is open. */
export function Cover({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="welcome">
      <header className="welcome-cover">
        <img src="icon.svg" alt="" width={72} height={72} />
        <h1>Sortilège</h1>
        <p>{useWords().shell.tagline}</p>
      </header>
      <main className="screen stack">{children}</main>
    </div>
  );
}
