import fs from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { count, readMarkdown, withoutCode } from './markdown.mjs';

const LINK = /(?:\]\(|^\[[^\]^]+\]:\s+)(?:<([^>]+)>|([^\s)]+))/g;
const NOT_RELATIVE = /^([a-z][a-z0-9+.-]*:|\/)/i;
const NPM_SCRIPT = /\bnpm (?:run ([\w][\w:-]*)|(test|start)\b)/g;

/** Does what the file points to exist: files, headings and npm scripts? */
export function reviewLinks(file) {
  const { lines } = readMarkdown(file);
  const prose = lines.filter(({ isCode }) => !isCode).map(({ line, text }) => ({ line, text: withoutCode(text) }));
  const links = matches(prose, LINK).filter(({ found }) => !NOT_RELATIVE.test(found));
  const scripts = scriptsBeside(file);
  const runs = scripts ? matches(lines, NPM_SCRIPT) : [];
  return {
    checked: `${count(links.length, 'relative link')} and ${count(runs.length, 'npm command')}`,
    findings: [
      ...links.map(({ line, found }) => ({ line, text: linkFault(file, found) })).filter(({ text }) => text),
      ...runs
        .filter(({ found }) => !Object.hasOwn(scripts, found))
        .map(({ line, found }) => ({ line, text: `package.json has no script "${found}"` })),
    ],
  };
}

function matches(lines, pattern) {
  return lines.flatMap(({ line, text }) => [...text.matchAll(pattern)].map(([, a, b]) => ({ line, found: a ?? b })));
}

function linkFault(file, link) {
  const [, name, anchor] = /^([^?#]*)[^#]*#?(.*)/.exec(link).map((part) => unescape(part));
  const target = name ? path.join(path.dirname(file), name) : file;
  if (!fs.existsSync(target)) return `the link to ${name} leads nowhere`;
  if (anchor && target.endsWith('.md') && !anchorsOf(target).has(anchor)) return `${target} has no heading #${anchor}`;
  return undefined;
}

/** As GitHub makes them: a repeated heading gets -1, then -2. */
function anchorsOf(file) {
  const { source, headings } = readMarkdown(file);
  const anchors = new Set([...source.matchAll(/\b(?:id|name)="([^"]+)"/g)].map(([, id]) => id));
  for (const { title } of headings) {
    const slug = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

function scriptsBeside(file) {
  const manifest = [path.join(path.dirname(file), 'package.json'), 'package.json'].find((name) => fs.existsSync(name));
  return manifest && (JSON.parse(fs.readFileSync(manifest, 'utf8')).scripts ?? {});
}
