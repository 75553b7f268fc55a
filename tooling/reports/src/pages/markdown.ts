export function page(title: string, source: string, blocks: string[]): string {
  const notice = `<!-- Written by \`npm run reports\` from ${source}. Do not edit. -->`;
  return [notice, `# ${title}`, ...blocks].filter((block) => block !== '').join('\n\n');
}

/** Empty without rows. */
export function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;
  return [head, head.map(() => '-'), ...rows].map(line).join('\n');
}

export function code(text: string): string {
  return `\`${text}\``;
}

/** Such as `"on"` or `"off"`. */
export function anyOf(choices: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices.map(code));
}

/** Help that was written for a terminal or a model, as a sentence that Markdown shows unchanged. */
export function sentence(help: string): string {
  const text = help.replace(/`[^`]*`|[<*$]/g, (found) => (found.length > 1 ? found : `\\${found}`));
  return text.replace(/^[a-z](?=[a-z]*\b(?![.:/]\S))/, (first) => first.toUpperCase()).replace(/(?<=[^.?…])$/, '.');
}
