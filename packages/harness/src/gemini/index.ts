import type { Harness } from '../harness.ts';
import { geminiAdapter } from './adapter.ts';
import { geminiInstaller } from './install.ts';
import { launchGemini } from './launch.ts';

export const gemini: Harness = { ...geminiAdapter, installer: geminiInstaller, launch: launchGemini };
