export type HomeErrorCode = 'invalid_home' | 'home_too_long' | 'home_unwritable' | 'invalid_config';

export class HomeError extends Error {
  override readonly name = 'HomeError';
  readonly code: HomeErrorCode;

  constructor(code: HomeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
