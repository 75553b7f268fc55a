import fs from 'node:fs';
import { serve, task } from './bus.mjs';

const REVIEWERS = ['links', 'prose'];

serve((title) => {
  const file = title.replace(/^review\s+/i, '').trim();
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`There is no file "${file}" in ${process.cwd()}. Name one, as in "Review README.md".`);
  }

  // All are asked before any is waited for, so that they work at the same time.
  const asked = REVIEWERS.map((name) => ({ name, id: task(['create', name, `Review ${file}`]).id }));
  const reports = asked.map(({ name, id }) => {
    const { status, history } = task(['wait', id]);
    const note = history.at(-1).note ?? 'It gave no reason.';
    if (status !== 'completed') throw new Error(`The review by ${name} ended as ${status}: ${note}`);
    return `## ${name}\n\n${note}`;
  });
  return [`# Review of ${file}`, ...reports].join('\n\n');
});
