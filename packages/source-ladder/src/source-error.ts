export type SourceErrorCode = 'invalid_role' | 'invalid_source' | 'invalid_config' | 'file_unwritable';

/** Not finding a source is a result. This is for a call that cannot be answered or carried out. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
  readonly code: SourceErrorCode;

  constructor(code: SourceErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
