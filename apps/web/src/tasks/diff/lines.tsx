import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { isLine, type Row } from './rows.ts';

const LINE_HEIGHT = 24;
const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

interface Props {
  rows: Row[];
  /** By the index of their row. */
  comments: Record<number, string>;
  /** Undefined if the task cannot be sent back. */
  onComments: ((comments: Record<number, string>) => void) | undefined;
}

/** Draws only the rows that are in view. Tab stops at one line, and the arrow keys go from there. */
export function Lines({ rows, comments, onComments }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState<{ index: number; on: 'button' | 'textarea' }>();
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => box.current,
    estimateSize: () => LINE_HEIGHT,
    overscan: 20,
  });
  useEffect(() => {
    if (focus) box.current?.querySelector<HTMLElement>(`[data-index="${focus.index}"] ${focus.on}`)?.focus();
  }, [focus]);
  const items = list.getVirtualItems();
  const inView = items.map(({ index }) => index).filter((index) => isLine(rows[index]));
  const tabStop =
    focus && inView.includes(focus.index)
      ? focus.index
      : inView.find((index) => index >= (list.range?.startIndex ?? 0));

  function move(event: KeyboardEvent, from: number): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = inView[inView.indexOf(from) + step];
    if (next !== undefined) setFocus({ index: next, on: 'button' });
  }
  function open(index: number): void {
    onComments?.({ [index]: '', ...comments });
    setFocus({ index, on: 'textarea' });
  }
  function closeIfBlank(index: number): void {
    if (comments[index]?.trim() === '')
      onComments?.(Object.fromEntries(Object.entries(comments).filter(([key]) => Number(key) !== index)));
  }

  return (
    <div ref={box} className="diff" tabIndex={0} role="region" aria-label="Diff">
      <div style={{ height: list.getTotalSize() }}>
        <div style={{ transform: `translateY(${items[0]?.start ?? 0}px)` }}>
          {items.map(({ index }) => {
            const row = rows[index] as Row;
            const where = isLine(row) && `${row.path} line ${row.number}${row.kind === 'del' ? ', deleted' : ''}`;
            return (
              <div key={index} ref={list.measureElement} data-index={index} className={row.kind}>
                {isLine(row) &&
                  (onComments ? (
                    <button
                      type="button"
                      tabIndex={index === tabStop ? 0 : -1}
                      aria-label={`Comment on ${where || ''}`}
                      onClick={() => open(index)}
                      onKeyDown={(event) => move(event, index)}
                    >
                      {row.number}
                    </button>
                  ) : (
                    <span>{row.number}</span>
                  ))}
                <code>{row.text}</code>
                {onComments && index in comments && (
                  <textarea
                    aria-label={`Your comment on ${where || ''}`}
                    rows={2}
                    value={comments[index]}
                    onChange={({ target }) => onComments({ ...comments, [index]: target.value })}
                    onBlur={() => closeIfBlank(index)}
                  />
                )}
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
