import { isAlias, isMap, isScalar, type Alias, type ParsedNode, type YAMLMap } from 'yaml';
import { LIMITS } from '../limits.ts';
import { InputFault } from './input-fault.ts';
import { printable, quote } from './wording.ts';

export type LineAt = (offset: number) => number;

export interface TreeEntry {
  /** Of the key. */
  line: number;
  value: Tree | undefined;
}

/** A YAML value with its line. Null is `undefined`. An alias shares its anchor's content, so nothing is expanded. */
export type Tree = { line: number } & (
  | { kind: 'scalar'; value: unknown; text: string }
  | { kind: 'list'; items: (Tree | undefined)[] }
  | { kind: 'mapping'; entries: Map<string, TreeEntry> }
);

export function childPath(parent: string, key: string): string {
  const name = printable(key) || '""';
  return parent === '' ? name : `${parent}.${name}`;
}

export function buildTree(root: ParsedNode | null, text: string, lineAt: LineAt): Tree | undefined {
  const anchors = new Map<string, { tree: Tree | undefined; values: number }>();
  let aliases = 0;
  let values = 0;

  function build(node: ParsedNode | null, path: string): Tree | undefined {
    if (node === null) return undefined;
    const line = lineAt(node.range[0]);
    if (isAlias(node)) return follow(node, line, path);

    const before = values++;
    // Until its value is complete an anchor is unknown, which rules out cycles.
    if (node.anchor !== undefined) anchors.delete(node.anchor);
    let tree: Tree | undefined;
    if (isScalar(node)) {
      if (node.value !== null) tree = { kind: 'scalar', line, value: node.value, text: node.source };
    } else if (isMap(node)) {
      tree = { kind: 'mapping', line, entries: entriesOf(node, path) };
    } else {
      tree = { kind: 'list', line, items: node.items.map((item, index) => build(item, `${path}[${index}]`)) };
    }
    if (node.anchor !== undefined) anchors.set(node.anchor, { tree, values: values - before });
    return tree;
  }

  function follow({ source }: Alias, line: number, path: string): Tree | undefined {
    const anchor = anchors.get(source);
    if (!anchor) throw new InputFault(`uses the alias ${quote(source)}, which no earlier value defines`, line, path);
    if (++aliases > LIMITS.aliases) throw new InputFault(`has more than the limit of ${LIMITS.aliases} aliases`, line);
    values += anchor.values;
    if (values > LIMITS.yamlValues) {
      throw new InputFault(`has aliases that expand past the limit of ${LIMITS.yamlValues} values`, line);
    }
    return anchor.tree && { ...anchor.tree, line };
  }

  function entriesOf(mapping: YAMLMap.Parsed, path: string): Map<string, TreeEntry> {
    const entries = new Map<string, TreeEntry>();
    for (const pair of mapping.items) {
      const [start, end] = pair.key.range;
      const key = build(pair.key, path);
      const name = key?.kind === 'scalar' ? key.text : text.slice(start, end);
      const [line, keyPath] = [lineAt(start), childPath(path, name)];
      if (entries.has(name)) throw new InputFault('is given twice', line, keyPath);
      entries.set(name, { line, value: build(pair.value, keyPath) });
    }
    return entries;
  }

  return build(root, '');
}
