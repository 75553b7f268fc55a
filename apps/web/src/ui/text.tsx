import { exactLines, inertLines } from '@crewline/helpers';
import { lazy, memo, type ReactNode } from 'react';
import { Fallible } from './fallible.tsx';

const Rendered = lazy(() => import('./markdown.tsx'));

/** Some Markdown takes the square of its length to parse, so a longer text is shown as it is. */
const MAX_MARKDOWN_LENGTH = 16_000;

export function Plain({ text }: { text: string }): ReactNode {
  return <div className="plain">{inertLines(text)}</div>;
}

export const Prose = memo(function Prose({ text }: { text: string }): ReactNode {
  if (text.length > MAX_MARKDOWN_LENGTH) return <Plain text={text} />;
  return (
    <Fallible fallback={<Plain text={text} />}>
      <Rendered text={inertLines(text)} />
    </Fallible>
  );
});

/** For what the person approves: all of it, in the order of its characters, and none of them hidden. */
export function Exact({ text }: { text: string }): ReactNode {
  return <pre className="exact">{exactLines(text).join('\n')}</pre>;
}
