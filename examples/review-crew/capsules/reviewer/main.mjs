import { serve } from './bus.mjs';
import { reviewLinks } from './links.mjs';
import { count } from './markdown.mjs';
import { reviewProse } from './prose.mjs';

const MAX_SHOWN = 30;

const review = { links: reviewLinks, prose: reviewProse }[process.env.CREWLINE_MEMBER];
if (!review) throw new Error('This capsule serves the members "links" and "prose". Give it one of those names.');

serve((title) => {
  const file = title.replace(/^review\s+/i, '');
  const { checked, findings } = review(file);
  const shown = findings.sort((a, b) => a.line - b.line).slice(0, MAX_SHOWN);
  return [
    `Checked ${checked}: ${count(findings.length, 'finding')}.`,
    ...shown.map(({ line, text }) => `- ${file}:${line}: ${text}`),
    ...(findings.length > shown.length ? [`- and ${findings.length - shown.length} more`] : []),
  ].join('\n');
});
