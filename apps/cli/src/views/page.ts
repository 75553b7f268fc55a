import type { Page } from '@crewline/protocol/wire';
import { styled, type Block } from '../output/view.ts';

export function moreHint({ nextCursor }: Page): Block[] {
  return nextCursor === null ? [] : [styled('dim', `More is left. For the next page add: --cursor ${nextCursor}`)];
}
