import { useState, type ReactNode } from 'react';

interface Props<T> {
  items: readonly T[];
  first: number;
  className?: string;
  /** Each must have a key. */
  children: (item: T, index: number) => ReactNode;
}

/** Draws the start of a long list, and more when asked. */
export function Paged<T>({ items, first, className = 'stack', children }: Props<T>): ReactNode {
  const [more, setMore] = useState(0);
  const shown = first + more;
  return (
    <>
      <div className={className}>{items.slice(0, shown).map(children)}</div>
      {items.length > shown && (
        <button className="more" onClick={() => setMore(more + shown)}>
          Show more of the other {(items.length - shown).toLocaleString('en')}
        </button>
      )}
    </>
  );
}
