/** Rejects with that error if the work has not ended in time. The work itself is not stopped. */
export function withTimeout<T>(work: Promise<T>, ms: number, errorOf: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(errorOf()), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
