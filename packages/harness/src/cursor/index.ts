import type { Harness } from '../harness.ts';
import { cursorAdapter } from './adapter.ts';
import { cursorInstaller } from './install.ts';
import { launchCursor } from './launch.ts';

export const cursor: Harness = {
  ...cursorAdapter,
  installer: cursorInstaller,
  launch: launchCursor,
  // No story can run it, so the table of harnesses leaves it out.
  exceptions: {},
};
