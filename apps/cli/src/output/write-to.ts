/** Resolves once the system has taken the bytes, or with the error. */
export function writeTo(stream: NodeJS.WriteStream, text: string): Promise<NodeJS.ErrnoException | null | undefined> {
  // The callback gets the error too. Without a listener the event would crash the process.
  if (stream.listenerCount('error') === 0) stream.on('error', () => undefined);
  return new Promise((resolve) => stream.write(text, resolve));
}
