import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';

const BLOCK = 8;
/** Past these, blocks do not even exist until the user scrolls near them. */
const FIRST_BLOCKS = 4;
const ROW_HEIGHT = 56;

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

/** Tells when an element comes near the screen, or leaves it. */
function useNearness(onChange: (entry: IntersectionObserverEntry) => void): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => changed(entries.at(-1) as IntersectionObserverEntry), {
      root: element.current?.closest('.sheet-body'),
      rootMargin: '200px',
    });
    observer.observe(element.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);
  return element;
}

function Block<Item>({ items, start, rowHeight = ROW_HEIGHT, keyOf, children }: BlockProps<Item>): ReactNode {
  const [away, setAway] = useState<{ height?: number } | undefined>(start === 0 ? undefined : {});
  const element = useNearness(({ isIntersecting, boundingClientRect, target }) => {
    if (isIntersecting) setAway(undefined);
    else if (start > 0 && !target.contains(document.activeElement))
      setAway((was) => was ?? { height: boundingClientRect.height });
  });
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

function blocksBetween<Item>(from: number, to: number, props: Omit<BlockProps<Item>, 'start'>): ReactNode[] {
  const blocks: ReactNode[] = [];
  for (let start = from; start < to; start += BLOCK) blocks.push(<Block key={start} start={start} {...props} />);
  return blocks;
}

function Rest<Item>({ start, ...props }: BlockProps<Item>): ReactNode {
  const [reached, setReached] = useState(false);
  const element = useNearness(({ isIntersecting }) => isIntersecting && setReached(true));
  const { items, rowHeight = ROW_HEIGHT } = props;
  return (
    <div ref={element} style={reached ? undefined : { height: (items.length - start) * rowHeight }}>
      {reached && blocksBetween(start, items.length, props)}
    </div>
  );
}

/** A list of any length, of which only the rows near the screen are rendered. */
export function LongList<Item>({ label, ...props }: LongListProps<Item>): ReactNode {
  const { length } = props.items;
  const first = Math.min(length, FIRST_BLOCKS * BLOCK);
  if (length === 0) return null;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a ul cannot hold its items in blocks
    <div role="list" aria-label={label} className="long-list">
      {blocksBetween(0, first, props)}
      {length > first && <Rest start={first} {...props} />}
    </div>
  );
}
