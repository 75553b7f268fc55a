import { inert } from '@crewline/helpers';
import type { ReactNode } from 'react';
import Markdown, { type Components, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { hideNothing } from './hide-nothing.ts';

/** A link says where it leads, whatever its words claim. One to this page could sign it in as somebody else. */
function Link({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const url = URL.canParse(href) ? new URL(href) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.origin === location.origin)
    return children === href ? (
      href
    ) : (
      <>
        {children} ({href})
      </>
    );
  return (
    <a href={url.href} target="_blank" rel="noreferrer">
      {children === href ? (
        url.href
      ) : (
        <>
          {children} ({url.host})
        </>
      )}
    </a>
  );
}

/** An agent's headings must not look like the page's own. */
const Heading = ({ children }: { children?: ReactNode }): ReactNode => <p className="strong">{children}</p>;

const COMPONENTS: Components = {
  a: Link,
  img: ({ alt, src }) => inert(`[Image: ${[alt, src].filter(Boolean).join(', ')}]`),
  input: ({ checked }) => (checked ? '☑' : '☐'),
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((name) => [name, Heading])),
};

/** A single tilde is a home folder or an estimate, and strikes nothing out. */
const PLUGINS: Options['remarkPlugins'] = [[remarkGfm, { singleTilde: false }], hideNothing];
const asWritten = (url: string): string => url;

/** Raw HTML comes out as text. */
export default function Rendered({ text }: { text: string }): ReactNode {
  return (
    <div className="prose">
      <Markdown components={COMPONENTS} remarkPlugins={PLUGINS} urlTransform={asWritten}>
        {text}
      </Markdown>
    </div>
  );
}
