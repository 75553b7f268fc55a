import { fieldChanges, withoutSecrets, type Change, type Edit, type EditContext } from '../edit.ts';
import { differingFields } from '../fields.ts';
import type { Fields } from '../installer.ts';
import { JsonDocument, type Location } from './json-document.ts';

/** The steps that a server and a hook have in common. `name` is how the diff and the receipt call an entry. */
export class EntryEditor {
  readonly document: JsonDocument;
  readonly context: EditContext;
  hasMovedHooks = false;
  readonly #changes: Change[] = [];
  #hasSetAside = false;

  constructor(file: string, text: string, context: EditContext) {
    this.document = new JsonDocument(file, text, context.receipt);
    this.context = context;
  }

  get edit(): Edit {
    const { document, hasMovedHooks } = this;
    return { text: document.text, changes: this.#changes, hasSetAside: this.#hasSetAside, hasMovedHooks };
  }

  report(sign: Change['sign'], at: Location, value: unknown): void {
    this.#changes.push({ sign, at: labelOf(at), value });
  }

  /** Brings an entry of ours up to date where it stands. */
  refresh(at: Location, fields: Fields): void {
    const entry = this.document.value(at) as Fields;
    for (const [key, value] of differingFields(entry, fields)) {
      this.document.set([...at, key], value);
      this.#changes.push(...fieldChanges(`${labelOf(at)}.${key}`, key in entry, value));
    }
  }

  /** Puts our entry in the place of one that the user wrote, which the receipt keeps under this name. */
  takeOver(at: Location, name: string, fields: Fields): void {
    this.context.receipt.setAside[name] = this.document.source(at);
    this.#hasSetAside = true;
    this.report('-', at, withoutSecrets(this.document.value(at), fields));
    this.document.set(at, fields);
    this.report('+', at, fields);
  }

  /** Undoes `takeOver`. False if there is nothing to give back. */
  giveBack(at: Location, name: string, fields: Fields): boolean {
    const source = this.context.receipt.setAside[name];
    if (source === undefined) return false;
    this.document.restore(at, source);
    this.report('+', at, withoutSecrets(this.document.value(at), fields));
    return true;
  }
}

/** The keys up to the first list. */
function labelOf(at: Location): string {
  const list = at.findIndex((step) => typeof step === 'number');
  return list < 0 ? at.join('.') : `${at.slice(0, list).join('.')}[]`;
}
