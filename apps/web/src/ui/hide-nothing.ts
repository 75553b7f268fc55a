import { inert } from '@crewline/helpers';

/** The part of a node of Markdown's syntax tree that matters here. */
interface Node {
  type: string;
  children?: Node[];
  position?: { start: { offset?: number }; end: { offset?: number } };
  value?: string;
  title?: string | null;
  lang?: string | null;
  meta?: string | null;
  ordered?: boolean | null;
  data?: object;
}

const BLOCKS = ['definition', 'footnoteDefinition', 'table'];

/** A language's name is one short word, and anything else after a fence is text. */
const LANGUAGE = /^[\w+#]{0,12}$/;

function losesText({ type, title, children = [] }: Node): boolean {
  if (type === 'table')
    return children.some((row) => (row.children?.length ?? 0) > (children[0]?.children?.length ?? 0));
  return /definition$|Reference$/i.test(type) || Boolean(title);
}

function keepText(node: Node, source: string): Node {
  const written = ({ position }: Node): string => source.slice(position?.start.offset, position?.end.offset);
  if (losesText(node)) {
    const text = { type: 'text', value: written(node) };
    return BLOCKS.includes(node.type) ? { type: 'paragraph', children: [text] } : text;
  }
  const { type, value = '', lang, meta, ordered, children } = node;
  // A character reference such as &#x202e; has only now become its character.
  if (type === 'text') return { ...node, value: value.split('\n').map(inert).join('\n') };
  if (type === 'code' && (meta || !LANGUAGE.test(lang ?? '')))
    return { ...node, value: `${inert([lang, meta].join(' ').trim())}\n${value}` };
  // A browser would count the items itself, and show "2." where "7." was written.
  const numbered = (item: Node): Node =>
    ordered ? { ...item, data: { hProperties: { value: parseInt(written(item), 10) } } } : item;
  return children ? { ...node, children: children.map((child) => keepText(numbered(child), source)) } : node;
}

/** A remark plug-in. An agent reads all of a text, so whatever Markdown would drop is shown as it was written. */
export function hideNothing(): (tree: Node, file: { toString: () => string }) => void {
  return (tree, file) => {
    tree.children = keepText(tree, file.toString()).children;
  };
}
