interface Heading {
  readonly start: number;
  readonly level: number;
  readonly title: string;
}

export interface Outline {
  /** Those of the first two levels, outside fenced code. */
  readonly headings: readonly Heading[];
  readonly fences: readonly { readonly start: number; readonly end: number }[];
  /** Fences that nothing closes, and the line that would. They count as text, or they would hide all that follows. */
  readonly strays: readonly { readonly start: number; readonly closer: string }[];
}

const MARKED_LINE = /(?<![^\r\n])(?:(##?)(?![^ \t\r\n])|( {0,3}|[-*+] |\d[.)] )(`{3,}|~{3,}))([^\r\n]*)/g;

export function outlineOf(text: string): Outline {
  const lines = Array.from(text.matchAll(MARKED_LINE), (match) => {
    const [line, hashes = '', lead = '', fence = '', rest = ''] = match;
    const canClose = lead.trim() === '' && rest.trim() === '';
    return { start: match.index, end: match.index + line.length, hashes, lead, fence, rest, canClose, isClosed: false };
  });
  // From the end, so that no fence has to search for its closer in vain.
  const longestCloser = new Map<string | undefined, number>();
  for (const line of lines.toReversed()) {
    const longest = longestCloser.get(line.fence[0]) ?? 0;
    line.isClosed = longest >= line.fence.length;
    if (line.canClose && !line.isClosed) longestCloser.set(line.fence[0], line.fence.length);
  }

  const headings: Heading[] = [];
  const fences: { start: number; end: number }[] = [];
  const strays: { start: number; closer: string }[] = [];
  let open: { start: number; fence: string } | undefined;
  for (const { start, end, hashes, lead, fence, rest, canClose, isClosed } of lines) {
    if (open) {
      if (!canClose || !fence.startsWith(open.fence)) continue;
      fences.push({ start: open.start, end });
      open = undefined;
    } else if (hashes) headings.push({ start, level: hashes.length, title: titleOf(rest) });
    else if (fence.startsWith('`') && rest.includes('`')) continue;
    else if (isClosed) open = { start, fence };
    else strays.push({ start, closer: ' '.repeat(lead.length) + fence });
  }
  return { headings, fences, strays };
}

/** What two headings must share to be the same one. */
export function titleOf(heading: string): string {
  return heading
    .trim()
    .replace(/(?<=\s)#+$/, '')
    .replace(/[\s\u0085]+/g, ' ')
    .trim()
    .normalize('NFC');
}

export interface Part {
  /** Null for the preamble, and for what stands under a `# ` heading further down. */
  readonly title: string | null;
  /** With its heading. */
  readonly text: string;
}

/** A body cut at its headings. The first part is the preamble: all before the first `## `, which may be nothing. */
export function partsOf(body: string): Part[] {
  const { headings } = outlineOf(body);
  const first = headings.findIndex(({ level }) => level === 2);
  const cuts = [{ start: 0, level: 0, title: '' }, ...(first < 0 ? [] : headings.slice(first))];
  return cuts.map(({ start, level, title }, index) => ({
    title: level === 2 ? title : null,
    text: body.slice(start, cuts[index + 1]?.start),
  }));
}
