import type { ComponentProps, ReactNode } from 'react';
import { type Play, type PlayOptions, usePlay } from '../game/play.ts';
import { Button } from '../ui/Button.tsx';

interface PlayButtonProps extends ComponentProps<typeof Button> {
  /** With none, the button is disabled. */
  readonly step: Parameters<Play>[0] | undefined | false;
  readonly options?: PlayOptions;
  /** Once the step is stored. */
  readonly onPlayed?: () => void;
}

export function PlayButton({ step, options, onPlayed, ...button }: PlayButtonProps): ReactNode {
  const play = usePlay();
  return (
    <Button disabled={!step} onClick={async () => step && (await play(step, options)) && onPlayed?.()} {...button} />
  );
}
