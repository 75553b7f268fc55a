import { sizeInWords } from './wording.ts';

/** What is wrong with a file's content. Each reader turns it into its own public error. */
export class InputFault extends Error {
  readonly line: number | undefined;
  readonly keyPath: string | undefined;

  /** `problem` is a predicate, whose subject is the key path or else the file. */
  constructor(problem: string, line?: number, keyPath?: string) {
    super(problem);
    this.line = line;
    this.keyPath = keyPath === '' ? undefined : keyPath;
  }

  describe(file: string): string {
    const place = this.line === undefined ? file : `${file}, line ${this.line}`;
    return `${place}: ${this.keyPath ?? 'the file'} ${this.message}.`;
  }
}

export function tooLarge(limit: number): InputFault {
  return new InputFault(`is larger than the limit of ${sizeInWords(limit)}`);
}
