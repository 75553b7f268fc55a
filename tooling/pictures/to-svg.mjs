import stringWidth from 'string-width';

const CELL = { width: 8.4, height: 17 };
const MARGIN = 12;
const THEMES = {
  dark: { back: '#15181e', fore: '#d7dae0', 31: '#f47067', 32: '#6bc46d', 33: '#daaa3f', 36: '#56c2d6' },
  light: { back: '#ffffff', fore: '#24292f', 31: '#cf222e', 32: '#1a7f37', 33: '#9a6700', 36: '#1b7c83' },
};
/** What each SGR code that tmux prints does to the pen. */
const CODES = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  7: { inverse: true },
  22: { bold: false, dim: false },
  27: { inverse: false },
  39: { colour: undefined },
};

const escape = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const round = (value) => Number(value.toFixed(1));

/** The shapes of each row of a screen that tmux has captured with its escapes. `topOf` places a row. */
function drawRows(capture, theme, topOf) {
  let pen = {};
  return capture
    .trimEnd()
    .split('\n')
    .map((line, row) => {
      const shapes = [];
      let column = 0;
      // eslint-disable-next-line no-control-regex -- the escapes are what is being read
      for (const [, codes, text] of line.matchAll(/\x1b\[([\d;]*)m|( +|[!-~]+|[─━]+|[^\x1b])/gu)) {
        for (const code of codes?.split(';') ?? [])
          pen = Number(code) === 0 ? {} : { ...pen, ...(code in theme ? { colour: theme[code] } : CODES[code]) };
        if (text === undefined) continue;
        const [x, y, width] = [MARGIN + column * CELL.width, topOf(row), stringWidth(text) * CELL.width].map(round);
        column += stringWidth(text);
        if (pen.inverse)
          shapes.push(
            `<rect x="${x}" y="${y}" width="${round(width + 0.5)}" height="${CELL.height}" fill="${theme.fore}"/>`,
          );
        if (text.trim() === '') continue;
        const fill = pen.inverse ? theme.back : pen.colour;
        const style = [
          fill && `fill="${fill}"`,
          pen.bold && 'font-weight="bold"',
          pen.italic && 'font-style="italic"',
          pen.dim && 'opacity=".6"',
          text.length > 2 && `textLength="${width}"`,
        ];
        shapes.push(`<text x="${x}" y="${y + 13}" ${style.filter(Boolean).join(' ')}>${escape(text)}</text>`);
      }
      return shapes.join('');
    });
}

const topOfRow = (row) => MARGIN + row * CELL.height;
const heightOf = (rows) => rows * CELL.height + 2 * MARGIN;

function picture(content, { columns, rows }, theme) {
  const [width, height] = [round(columns * CELL.width + 2 * MARGIN), heightOf(rows)];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="14" fill="${theme.fore}">
<rect width="100%" height="100%" rx="8" fill="${theme.back}"/>
${content}
</svg>
`;
}

/** A screen that tmux has captured with its escapes, as a picture. */
export function toSvg(capture, columns, themeName) {
  const theme = THEMES[themeName];
  const rows = drawRows(capture, theme, topOfRow);
  return picture(rows.join(''), { columns, rows: rows.length }, theme);
}

/**
 * Frames, each a `capture` and its `seconds`, as a picture that plays them in a loop. They lie one above the other like
 * a film, which at rest shows the last. A line is drawn once, however many frames have it.
 */
export function toAnimatedSvg(frames, size, themeName) {
  const theme = THEMES[themeName];
  const ids = new Map();
  const idOf = (shapes) => ids.get(shapes) ?? ids.set(shapes, `l${ids.size}`).get(shapes);
  const total = frames.reduce((sum, { seconds }) => sum + seconds, 0);
  const [film, stops] = [[], []];
  let elapsed = 0;
  for (const [index, { capture, seconds }] of frames.entries()) {
    const above = (frames.length - 1 - index) * heightOf(size.rows);
    const uses = drawRows(capture, theme, () => 0).map(
      (shapes, row) => shapes && `<use href="#${idOf(shapes)}" y="${topOfRow(row)}"/>`,
    );
    film.push(`<g transform="translate(0 ${-above})">${uses.join('')}</g>`);
    stops.push(`${((100 * elapsed) / total).toFixed(2)}%{transform:translateY(${above}px)}`);
    elapsed += seconds;
  }
  const lines = [...ids].map(([shapes, id]) => `<g id="${id}">${shapes}</g>`);
  const content = `<style>@keyframes play{${stops.join('')}}@media (prefers-reduced-motion:no-preference){.film{animation:play ${round(total)}s step-end infinite}}</style>
<defs>${lines.join('\n')}</defs>
<svg width="100%" height="100%"><g class="film">${film.join('\n')}</g></svg>`;
  return picture(content, size, theme);
}
