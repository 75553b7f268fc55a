import { count, readMarkdown, withoutCode, withoutLinks } from './markdown.mjs';

const MAX_WORDS = 40;
const STARTS_BLOCK = /^\s*([-*+#|]|\d+\.\s|$)/;

/** Is the file easy to read: its outline, its fences and its sentences? */
export function reviewProse(file) {
  const { lines, headings, openFence } = readMarkdown(file);
  const sentences = sentencesOf(lines);
  const findings = [];

  if (openFence) findings.push({ line: openFence.line, text: 'this code fence is never closed' });
  headings.forEach(({ line, level }, index) => {
    const before = headings[index - 1]?.level ?? level;
    if (level > before + 1) findings.push({ line, text: `the headings skip from level ${before} to ${level}` });
  });
  for (const words of sentences) {
    if (words.length > MAX_WORDS) {
      findings.push({ line: words[0].line, text: `a sentence of ${words.length} words, more than ${MAX_WORDS}` });
    }
    words.forEach(({ line, word }, index) => {
      const bare = /^(\p{L}+)[.,;:!?]?$/u.exec(word)?.[1].toLowerCase();
      if (bare && bare === words[index - 1]?.word.toLowerCase()) findings.push({ line, text: `"${bare}" is doubled` });
    });
  }
  return { checked: `${count(headings.length, 'heading')} and ${count(sentences.length, 'sentence')}`, findings };
}

/** Each sentence as its words, which know their lines. Code, headings and tables hold none. */
function sentencesOf(lines) {
  const sentences = [[]];
  for (const { line, text, isCode } of lines) {
    if (isCode || STARTS_BLOCK.test(text)) sentences.push([]);
    if (isCode || /^\s*[#|]/.test(text)) continue;
    const plain = withoutLinks(withoutCode(text)).replace(/^\s*([-*+>]|\d+\.)\s/, '');
    for (const word of plain.match(/\S+/g) ?? []) {
      sentences.at(-1).push({ line, word });
      if (/[.!?]["')*_]*$/.test(word)) sentences.push([]);
    }
  }
  return sentences.filter((words) => words.length > 0);
}
