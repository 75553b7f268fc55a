import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { Receipt } from '../receipts.ts';
import { lineAt, refusal } from '../text-file.ts';
import { endOf, withChild, withoutChild, withText, withValue } from './splice.ts';

export type Location = (string | number)[];

/** A JSON file, comments allowed, that notes in a receipt which containers it fills, and later puts them back. */
export class JsonDocument {
  readonly #file: string;
  readonly #containers: Receipt['containers'];
  readonly #isReceiptIncomplete: boolean;
  #text: string;
  #root: Node;

  constructor(file: string, text: string, receipt: Receipt) {
    this.#file = file;
    this.#containers = receipt.containers;
    this.#isReceiptIncomplete = receipt.isIncomplete;
    this.#text = text;
    this.#root = this.#parse();
    this.#expect([], 'object');
  }

  get text(): string {
    return this.#text;
  }

  /** Undefined if it is not there. Refuses the file if something on the way has the wrong shape. */
  value(at: Location): unknown {
    const node = this.#find(at);
    // Through JSON, since the parser's objects have no prototype and so equal no others.
    return node && (JSON.parse(JSON.stringify(getNodeValue(node))) as unknown);
  }

  list(at: Location): unknown[] {
    return this.#expect(at, 'array') ? (this.value(at) as unknown[]) : [];
  }

  keys(at: Location): string[] {
    return this.#expect(at, 'object') ? Object.keys(this.value(at) as object) : [];
  }

  source(at: Location): string {
    const node = this.#get(at);
    return this.#text.slice(node.offset, endOf(node));
  }

  set(at: Location, value: unknown): void {
    const node = this.#find(at);
    if (node) this.#update(withValue(this.#text, node, value));
    else this.#add(at, value);
  }

  append(at: Location, item: unknown): void {
    this.#add([...at, this.list(at).length], item);
  }

  restore(at: Location, source: string): void {
    this.#update(withText(this.#text, this.#get(at), source));
  }

  /** Containers that this leaves empty go back to what they were, which may be nothing. */
  remove(at: Location): void {
    const outer = at.slice(0, -1);
    const node = this.#get(at);
    this.#update(withoutChild(this.#text, this.#get(outer), node.parent?.type === 'property' ? node.parent : node));
    if (this.#get(outer).children?.length) return;

    const original = this.#containers[JSON.stringify(outer)];
    const remains = withoutSpace(this.source(outer));
    const isOurs = original === null || (original === undefined && this.#isReceiptIncomplete);
    if (typeof original === 'string' && withoutSpace(original) === remains) this.restore(outer, original);
    else if (isOurs && remains.length === 2 && outer.length > 0) this.remove(outer);
  }

  /** Whether it held nothing before set-up. */
  wasEmpty(at: Location): boolean {
    return JSON.stringify(at) in this.#containers;
  }

  #add(at: Location, value: unknown): void {
    const [outer, step = ''] = [at.slice(0, -1), at.at(-1)];
    const key = typeof step === 'string' ? step : undefined;
    const container = this.#find(outer);
    if (!container) {
      this.#containers[JSON.stringify(outer)] = null;
      this.#add(outer, key === undefined ? [value] : { [key]: value });
      return;
    }
    if (!container.children?.length) this.#containers[JSON.stringify(outer)] = this.source(outer);
    this.#update(withChild(this.#text, container, key, value));
  }

  #find(at: Location): Node | undefined {
    const step = at.at(-1);
    if (step === undefined) return this.#root;
    if (typeof step === 'number') return this.#expect(at.slice(0, -1), 'array')?.children?.[step];
    const properties = this.#expect(at.slice(0, -1), 'object')?.children ?? [];
    const [property, duplicate] = properties.filter(({ children }) => children?.[0]?.value === step);
    if (duplicate) throw this.#refusal(duplicate.offset, `${at.join('.')} is set a second time`);
    return property?.children?.[1];
  }

  #get(at: Location): Node {
    const node = this.#find(at);
    if (!node) throw new Error(`${this.#file} has no ${at.join('.')}`);
    return node;
  }

  #expect(at: Location, type: 'object' | 'array'): Node | undefined {
    const node = this.#find(at);
    if (!node || node.type === type) return node;
    const wanted = type === 'object' ? 'an object, {…}' : 'a list, […]';
    throw this.#refusal(node.offset, `${at.join('.') || 'the content'} must be ${wanted}`);
  }

  #update(text: string): void {
    this.#text = text;
    this.#root = this.#parse();
  }

  #parse(): Node {
    const errors: ParseError[] = [];
    const root = parseTree(this.#text, errors);
    const [error] = errors;
    if (root && !error) return root;
    const offset = error?.offset ?? 0;
    const isTrailingComma =
      /^[}\]]/.test(this.#text.slice(offset)) && this.#text.slice(0, offset).trimEnd().endsWith(',');
    const cause = error ? printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&') : 'no value';
    const problem = isTrailingComma ? 'a comma before the closing bracket' : cause.toLowerCase();
    throw this.#refusal(offset, `it is not valid JSON (${problem})`);
  }

  #refusal(offset: number, problem: string): Error {
    return refusal(this.#file, lineAt(this.#text, offset), problem);
  }
}

function withoutSpace(text: string): string {
  return text.replace(/\s/g, '');
}
