import fs from 'node:fs';

export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** A file's lines, its headings, and the fence that is still open at its end. */
export function readMarkdown(file) {
  const source = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  let openFence;
  const lines = source.split(/\r?\n/).map((text, index) => {
    const [, marks, info] = /^\s*(`{3,}(?!.*`)|~{3,})(.*)/.exec(text) ?? [];
    const isCode = Boolean(openFence ?? marks);
    if (marks && !openFence) openFence = { marks, line: index + 1 };
    else if (marks?.startsWith(openFence.marks) && info.trim() === '') openFence = undefined;
    return { line: index + 1, text, isCode };
  });
  const headings = lines.flatMap(({ line, text, isCode }) => {
    const [, hashes, title] = (!isCode && /^(#{1,6})\s+(.*)/.exec(text)) || [];
    return hashes ? [{ line, level: hashes.length, title: withoutLinks(title).trim() }] : [];
  });
  return { source, lines, headings, openFence };
}

export const withoutLinks = (text) => text.replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1');

/** Each span of code becomes one mark, which is neither a link nor a word that could be doubled. */
export const withoutCode = (text) => text.replace(/(`+).+?\1/g, '§');
