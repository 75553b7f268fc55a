import path from 'node:path';
import { BusError, quote, toBusError } from '@crewline/protocol/wire';
import * as ladder from '@crewline/source-ladder';
import {
  activeOverrides,
  checkOverrides,
  checkPointerSkills,
  confirmHere,
  isProjectRole,
  ladderFor,
  ladderToResolve,
  listRolesHere,
  type Ladder,
} from '@crewline/sources';
import { canAsk } from '../input/confirm.ts';
import type { Output } from '../output/output.ts';
import { styled, type Block } from '../output/view.ts';
import type { Session } from '../program/session.ts';
import { askUser } from './ask-user.ts';
import { readSource } from './read-source.ts';
import { driftBlocks, resolutionBlocks, rolesTable } from './views.ts';

export interface CommonOptions {
  store?: string;
  home?: string;
  compat?: true;
}

export interface ResolveFlags {
  scope?: string;
  query?: string;
  discoveryRoot?: string[];
}

export interface ConfirmFlags {
  by?: string;
  bestaetigtVon?: string;
  stufeHerkunft?: number;
}

const UNRESOLVED = 3;
/** The exit codes of source-resolver. */
const ORIGINAL = { unresolved: 2, missing: 1, failed: 1 };

export async function runSourceCommand(
  session: Session,
  options: CommonOptions,
  work: (commands: SourceCommands) => Promise<void>,
): Promise<void> {
  try {
    await work(new SourceCommands(session, options));
  } catch (error) {
    if (!options.compat) throw error;
    await session.output.note(toBusError(error).message);
    session.output.exitCode = ORIGINAL.failed;
  }
}

export class SourceCommands {
  readonly #output: Output;
  readonly #isCompat: boolean;
  /** What an agent confirms from its shell is not recorded as the user's word. */
  readonly #agent: string | undefined;
  readonly #ladder: Ladder;

  constructor({ output, env, context, caller }: Session, { store, home, compat }: CommonOptions) {
    const here = ladderFor(env, context.cwd ?? '/');
    this.#output = output;
    this.#agent = caller.agent ?? caller.harness;
    this.#isCompat = compat === true;
    // Another --home moves the modules, and not the configuration.
    this.#ladder = { ...here, configPath: ladder.configPathOf({ ...here, configPath: store }), home };
  }

  async resolve(role: string, { scope, query, discoveryRoot }: ResolveFlags): Promise<void> {
    const resolve = (): Promise<ladder.Resolution> =>
      ladder.resolveSource(role, {
        ...ladderToResolve(role, this.#ladder),
        scope,
        query,
        discoveryRoots: discoveryRoot,
      });
    const first = await resolve();
    const mayAsk = canAsk() && this.#output.isTerminal && !this.#output.isJson && !this.#isCompat;
    const resolution = mayAsk && (await askUser(this.#output, first, this.#ladder)) ? await resolve() : first;
    await this.#show(resolution, ladder.toOriginalResult(resolution), () => resolutionBlocks(resolution));
    if (resolution.status !== 'resolved') this.#output.exitCode = this.#isCompat ? ORIGINAL.unresolved : UNRESOLVED;
  }

  async confirm(role: string, given: string, { by, bestaetigtVon, stufeHerkunft }: ConfirmFlags): Promise<void> {
    const source = await readSource(given, this.#isCompat, this.#ladder);
    const fromStage = stufeHerkunft ?? (this.#isCompat ? undefined : 0);
    // The original tool has no projects, and reads only the shared configuration.
    const isForProject = isProjectRole(role) && !this.#isCompat;
    const override = await confirmHere(role, source, this.#ladder, {
      isShared: this.#isCompat,
      fromStage,
      confirmedBy: by ?? bestaetigtVon ?? this.#agent,
    });
    const place = typeof override.source.pfad === 'string' ? override.source.pfad : JSON.stringify(override.source);
    await this.#show({ ...override, warnings: [] }, ladder.toOriginalEntry(override), () => [
      [styled('cyan', role), ' is now ', place, isForProject ? ', in this project' : ''],
    ]);
  }

  async forget(role: string): Promise<void> {
    if (!(await ladder.forgetSource(role, this.#isCompat ? this.#ladder : ladderToResolve(role, this.#ladder)))) {
      const candidates = activeOverrides(this.#ladder).map((override) => override.role);
      const known = candidates.length > 0 ? `These are: ${candidates.join(', ')}.` : 'No role is.';
      throw new BusError('unknown_role', `${quote(role)} is not confirmed. ${known}`, { candidates });
    }
    await this.#show({ role, active: false }, { rolle: role, aktiv: false }, () => [
      ['Forgot ', styled('cyan', role), '.'],
    ]);
  }

  async listRoles(): Promise<void> {
    const overrides = this.#isCompat ? ladder.listOverrides(this.#ladder) : [];
    const roles = this.#isCompat ? [] : await listRolesHere(this.#ladder);
    const entries = Object.fromEntries(overrides.map((override) => [override.role, ladder.toOriginalEntry(override)]));
    await this.#show({ roles }, entries, () => [rolesTable(roles)]);
  }

  async checkPointer(rawPath: string): Promise<void> {
    const check = ladder.checkPointer(rawPath, this.#ladder);
    const { exists, resolvedPath, reason } = check;
    await this.#show(check, ladder.toOriginalPointerCheck(check), () => [
      [resolvedPath || 'The path', ' ', exists ? styled('green', 'exists') : styled('red', reason), '.'],
    ]);
    if (!exists) this.#output.exitCode = this.#isCompat ? ORIGINAL.missing : UNRESOLVED;
  }

  async check(dir: string): Promise<void> {
    const skills = checkPointerSkills(path.normalize(dir), this.#ladder);
    const checks = [...(await checkOverrides(this.#ladder)), ...skills];
    const report = { ok: checks.every(({ drift }) => drift === null), checks };
    await this.#show(report, report, () => driftBlocks(checks));
    if (!report.ok) this.#output.exitCode = this.#isCompat ? ORIGINAL.missing : UNRESOLVED;
  }

  #show(value: object, original: object, view: () => Block[]): Promise<void> {
    return this.#isCompat ? this.#output.json(original, 2) : this.#output.show(value, view);
  }
}
