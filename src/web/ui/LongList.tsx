import { type ReactNode, useEffect, useRef, useState } from 'react';

const BLOCK = 12;

interface LongListProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  /** A guess in pixels, for the rows that have never been shown. */
  readonly rowHeight?: number;
  readonly keyOf: (item: Item) => string | number;
  readonly children: (item: Item) => ReactNode;
}

interface BlockProps<Item> extends Omit<LongListProps<Item>, 'label'> {
  readonly start: number;
}

function Block<Item>({ items, start, rowHeight = 56, keyOf, children }: BlockProps<Item>): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [away, setAway] = useState<{ height?: number } | undefined>(start === 0 ? undefined : {});
  useEffect(() => {
    if (start === 0) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect, target } = entries.at(-1) as IntersectionObserverEntry;
        if (isIntersecting) setAway(undefined);
        else if (!target.contains(document.activeElement))
          setAway((was) => was ?? { height: boundingClientRect.height });
      },
      { root: element.current?.closest('.sheet-body'), rootMargin: '200px' },
    );
    observer.observe(element.current as HTMLDivElement);
    return () => observer.disconnect();
  }, [start]);

  const rows = items.slice(start, start + BLOCK);
  return (
    <div ref={element} style={away && { height: away.height ?? rows.length * rowHeight }}>
      {!away &&
        rows.map((item, index) => (
          // biome-ignore lint/a11y/useSemanticElements: a ul cannot hold its items in blocks
          <div key={keyOf(item)} role="listitem" aria-setsize={items.length} aria-posinset={start + index + 1}>
            {children(item)}
          </div>
        ))}
    </div>
  );
}

/** A list of any length, of which only the rows near the screen are rendered. */
export function LongList<Item>({ label, ...rest }: LongListProps<Item>): ReactNode {
  const starts = Array.from({ length: Math.ceil(rest.items.length / BLOCK) }, (_, block) => block * BLOCK);
  if (starts.length === 0) return null;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a ul cannot hold its items in blocks
    <div role="list" aria-label={label} className="long-list">
      {starts.map((start) => (
        <Block key={start} start={start} {...rest} />
      ))}
    </div>
  );
}
