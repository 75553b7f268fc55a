import { claude } from './claude.mjs';
import { codex } from './codex.mjs';
import { copilot } from './copilot.mjs';
import { gemini } from './gemini.mjs';
import { opencode } from './opencode.mjs';
import { pi } from './pi.mjs';
import { qwen } from './qwen.mjs';

/**
 * By command name. `prepare` leaves a program as a user has it who has signed in and trusts the project, with nothing
 * of Crewline, and gives the variables that point it at the scripted model. With `unattendedArgs` it asks about no
 * command or edit.
 */
export const PROGRAMS = { claude, codex, gemini, opencode, copilot, qwen, pi };
