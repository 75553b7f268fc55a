import { needsOf } from '@crewline/station';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStation, type Loaded } from '../shell/station.ts';

interface Props {
  title: string;
  /** Beside the title. */
  tools?: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

export function Screen({ title, tools, isWide = false, children }: Props): ReactNode {
  const count = needsOf(useStation().mirror)?.length;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (document.title = `${count ? `(${count}) ` : ''}${title} · Crewline`), [count, title]);
  useEffect(() => {
    // The keyboard and a screen reader go on from the new view, unless one of its parts has asked for them.
    if (heading.current?.closest('main')?.contains(document.activeElement)) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div className={isWide ? 'screen wide' : 'screen'}>
      <div className="heading">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {tools && <div className="row">{tools}</div>}
      </div>
      {children}
    </div>
  );
}

export function Tabs({
  label,
  tabs,
}: {
  label: string;
  tabs: [title: string, address: string, isCurrent: boolean][];
}): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map(([title, address, isCurrent]) => (
        <a key={title} href={address} aria-current={isCurrent ? 'page' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

export function Pending({ loaded }: { loaded?: Loaded<unknown> }): ReactNode {
  return loaded?.problem === undefined ? <p className="dim">Loading…</p> : <p className="problem">{loaded.problem}</p>;
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children && <p>{children}</p>}
    </div>
  );
}
