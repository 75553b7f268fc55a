import { needsOf, type Mirror } from '@crewline/station';
import { styled } from '../../output/view.ts';
import { VIEWS } from '../screens/index.ts';
import type { Line } from '../screens/listing.ts';
import { fit, widthOf, wrapLine } from './text.ts';

const NOTICE_ROWS = 3;
const LINKS = {
  live: styled('green', '● live'),
  silent: styled('red', '× no answer'),
  lost: styled('red', '× no daemon'),
};

/** The views, how much needs the operator, and whether what is shown is current. */
export function header(mirror: Mirror, view: number, width: number): Line {
  const count = needsOf(mirror)?.length ?? 0;
  const link = LINKS[mirror.link];
  const tabs = (isShort: boolean): Line =>
    VIEWS.flatMap(({ name }, index): Line => {
      const label = `${index + 1}${isShort && index !== view ? '' : ` ${name}`}${index === 0 && count > 0 ? ` (${count})` : ''}`;
      return index === view ? [styled('inverse', `[${label}]`)] : [` ${label} `];
    });
  const room = width - widthOf([link]) - 1;
  return [...fit(tabs(widthOf(tabs(false)) > room), room), link, ' '];
}

/** What is too long even for these few lines ends in an ellipsis. */
export function noticeLines(notice: Line, width: number): Line[] {
  const lines = wrapLine(notice, width - 3).map((line) => [' ', ...line]);
  if (lines.length > NOTICE_ROWS) lines[NOTICE_ROWS - 1]?.push(styled('dim', '…'));
  return lines.slice(0, NOTICE_ROWS);
}

/** As many of the keys as fit. The last one always does. */
export function footer(hints: readonly { key: string; label: string }[], width: number): Line {
  const spans = hints.map(({ key, label }): Line => [' ', styled('cyan', key), ` ${label} `]);
  const last = spans.pop() ?? [];
  let room = width - widthOf(last);
  return [...spans.filter((hint) => (room -= widthOf(hint)) >= 0).flat(), ...last];
}
