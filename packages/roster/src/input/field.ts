import { InputFault } from './input-fault.ts';
import { quote } from './wording.ts';
import { childPath, type Tree, type TreeEntry } from './yaml-tree.ts';

const WHOLE_NUMBER = /^(\+?\d+|0x[\da-fA-F]+|0o[0-7]+)$/;

/** A place in a YAML file, which may be empty. Each reading gives a typed value, or throws a fault that names the place. */
export class Field {
  readonly #tree: Tree | undefined;
  readonly #path: string;
  /** For an absent value, the line of the nearest thing around it. */
  readonly line: number | undefined;

  constructor(tree: Tree | undefined, path: string, line: number | undefined) {
    this.#tree = tree;
    this.#path = path;
    this.line = line;
  }

  get kind(): Tree['kind'] | undefined {
    return this.#tree?.kind;
  }

  /** The value of a scalar, for a reading that must not fail. */
  get scalar(): unknown {
    return this.#tree?.kind === 'scalar' ? this.#tree.value : undefined;
  }

  /** Null counts as absent. */
  ifPresent(): this | undefined {
    return this.#tree && this;
  }

  fault(problem: string): InputFault {
    return new InputFault(problem, this.line, this.#path);
  }

  expected(what: string): InputFault {
    const tree = this.#tree;
    if (!tree) return this.fault(`${this.#path === '' ? 'is empty' : 'is missing'}; it must be ${what}`);
    if (tree.kind !== 'scalar') return this.fault(`must be ${what}, not a ${tree.kind}`);
    return this.fault(`must be ${what}, not the ${typeof tree.value} ${quote(tree.text)}`);
  }

  get(key: string): Field {
    const entry = this.#entries().get(key);
    return new Field(entry?.value, childPath(this.#path, key), entry?.line ?? this.line);
  }

  /** The value at the end of a chain of mappings, if all are present. */
  find(...keys: string[]): Field | undefined {
    return keys.reduce<Field | undefined>((field, key) => field?.get(key).ifPresent(), this);
  }

  keys(): string[] {
    return [...this.#entries().keys()];
  }

  allowOnly(known: readonly string[]): void {
    const unknown = this.keys().filter((key) => !known.includes(key));
    if (unknown.length === 0) return;
    const lowest = unknown.reduce((a, b) => (Buffer.compare(Buffer.from(a), Buffer.from(b)) <= 0 ? a : b));
    throw this.get(lowest).fault(`is not a known key; the keys here are ${known.join(', ')}`);
  }

  list(what = 'a list'): Field[] {
    if (this.#tree?.kind !== 'list') throw this.expected(what);
    return this.#tree.items.map((item, index) => new Field(item, `${this.#path}[${index}]`, item?.line ?? this.line));
  }

  nonEmptyList(what: string): Field[] {
    const items = this.list(what);
    if (items.length === 0) throw this.fault(`is empty; it must be ${what}`);
    return items;
  }

  string(): string {
    const { scalar } = this;
    if (typeof scalar !== 'string') throw this.expected(scalar === undefined ? 'a string' : 'a string (in quotes)');
    return scalar;
  }

  /** Any scalar as it was written, so that `1.10` is not `1.1`. */
  text(): string {
    if (this.#tree?.kind !== 'scalar') throw this.expected('a string');
    return this.#tree.text;
  }

  nonBlankText(): string {
    const text = this.text();
    if (text.trim() === '') throw this.fault('is blank');
    return text;
  }

  boolean(): boolean {
    if (typeof this.scalar !== 'boolean') throw this.expected('true or false');
    return this.scalar;
  }

  wholeNumber(what = 'a whole number, 0 or more'): number {
    if (typeof this.scalar !== 'number' || !WHOLE_NUMBER.test(this.text())) throw this.expected(what);
    if (!Number.isFinite(this.scalar)) throw this.fault('is too large');
    return this.scalar;
  }

  oneOf<const Choice extends string>(choices: readonly Choice[]): Choice {
    const choice = choices.find((candidate) => candidate === this.scalar);
    if (choice === undefined) throw this.expected(`${choices.length > 1 ? 'one of ' : ''}${choices.join(', ')}`);
    return choice;
  }

  #entries(): Map<string, TreeEntry> {
    if (this.#tree?.kind !== 'mapping') throw this.expected('a mapping');
    return this.#tree.entries;
  }
}
