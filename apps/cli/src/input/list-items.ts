/** A comma list that is being typed: the finished items with their commas, and the one that Tab completes. */
export function splitAtLastItem(text: string): [earlier: string, last: string] {
  const start = text.lastIndexOf(',') + 1;
  return [text.slice(0, start), text.slice(start)];
}
