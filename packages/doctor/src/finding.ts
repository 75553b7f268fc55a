export interface Repair {
  /** In the imperative, such as "Remove the socket". */
  description: string;
  run: () => unknown;
}

export interface Finding {
  code: string;
  severity: 'ok' | 'note' | 'warning' | 'error';
  message: string;
  fix?: string;
  /** Only where it can lose nothing. */
  repair?: Repair;
}

export function ok(code: `I-${string}`, message: string): Finding {
  return { code, severity: 'ok', message };
}

export function note(code: `N-${string}`, message: string, fix?: string): Finding {
  return { code, severity: 'note', message, fix };
}

export function warning(code: `W-${string}`, message: string, fix: string, repair?: Repair): Finding {
  return { code, severity: 'warning', message, fix, repair };
}

export function error(code: `E-${string}`, message: string, fix: string, repair?: Repair): Finding {
  return { code, severity: 'error', message, fix, repair };
}

export function skipped(what: string, why: string): Finding {
  return note('N-DOC-001', `Skipped ${what}, since ${why}.`);
}

export const hasError = (findings: Finding[]): boolean => findings.some(({ severity }) => severity === 'error');
