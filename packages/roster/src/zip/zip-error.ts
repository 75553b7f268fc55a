/** An archive that is damaged, passes a limit or uses a feature that is not supported. */
export class ZipError extends Error {
  override readonly name = 'ZipError';
}
