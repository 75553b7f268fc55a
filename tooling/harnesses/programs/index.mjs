import { claude } from './claude.mjs';
import { codex } from './codex.mjs';
import { gemini } from './gemini.mjs';

/**
 * By command name. `prepare` leaves a program as a user has it who has signed in and trusts the project, with nothing
 * of Crewline, and gives the variables that point it at the scripted model.
 */
export const PROGRAMS = { claude, codex, gemini };
