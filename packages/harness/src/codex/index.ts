import type { Harness } from '../harness.ts';
import { codexAdapter } from './adapter.ts';
import { codexInstaller } from './install.ts';
import { launchCodex } from './launch.ts';

export const codex: Harness = { ...codexAdapter, installer: codexInstaller, launch: launchCodex };
