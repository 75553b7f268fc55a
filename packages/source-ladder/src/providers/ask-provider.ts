import path from 'node:path';
import { isObject } from '../is-object.ts';
import type { LadderContext } from '../ladder-context.ts';
import { checkPointer, isLink } from '../paths/check-pointer.ts';
import { expandPath } from '../paths/expand-path.ts';
import type { Finding } from '../resolution.ts';
import { findProgram } from './find-program.ts';
import type { Provider } from './provider.ts';
import { runProgram } from './run-program.ts';

const STATUSES: Finding['status'][] = ['resolved', 'module_present_not_callable', 'adapter_error', 'not_found'];

export interface Question {
  scope?: string;
  query?: string;
  /** How long an adapter's program may take. By default 15 seconds. */
  adapterTimeoutMs?: number;
}

/** Undefined if the provider is not there at all, and the ladder goes on. */
export async function askProvider(
  provider: Provider,
  { scope, query, adapterTimeoutMs: timeoutMs = 15_000 }: Question,
  context: LadderContext,
): Promise<Finding | undefined> {
  const { role, id, note = '' } = provider;
  const { env, cwd } = context;
  switch (provider.kind) {
    case 'module': {
      const { exists, resolvedPath: modulePath } = checkPointer(provider.folder, context);
      return exists || isLink(modulePath)
        ? inModule(provider, modulePath, path.join(modulePath, provider.target), context)
        : undefined;
    }
    case 'paths': {
      const checks = provider.paths.map((raw) => checkPointer(raw, context));
      const file = checks.find(({ exists, resolvedPath }) => exists || isLink(resolvedPath))?.resolvedPath;
      return file === undefined ? undefined : inModule(provider, path.dirname(file), file, context);
    }
    case 'command': {
      const resolvedPath = findProgram(provider.command, env);
      if (resolvedPath === undefined) return undefined;
      const source = { id, cli: provider.command, resolvedPath, note };
      return { status: 'resolved', source, path: resolvedPath, message: `${id} is installed. ${note}`.trim() };
    }
    case 'adapter':
      try {
        const finding = await provider.adapter({
          role,
          scope,
          query,
          env,
          expand: (raw) => expandPath(raw, context),
          run: (command, own) => runProgram(command, { cwd: own?.cwd ?? cwd, env: { ...env, ...own?.env }, timeoutMs }),
        });
        if (!isObject(finding) || !STATUSES.includes(finding.status)) throw new TypeError('it gave no finding');
        return { origin: `adapter:${id}`, ...finding };
      } catch (error) {
        return { status: 'adapter_error', origin: 'adapter', message: `The adapter ${id} failed: ${String(error)}` };
      }
    default:
      throw new TypeError(`The provider ${id} has no known kind. Use module, paths, command or adapter.`);
  }
}

function inModule({ id, note = '' }: Provider, modulePath: string, target: string, context: LadderContext): Finding {
  const { exists, reason } = checkPointer(target, context);
  if (exists) {
    const message = `Found in ${id}. ${note}`.trim();
    return { status: 'resolved', source: { id, modulePath, target, note }, path: target, message };
  }
  const message = `${id} is there, but ${JSON.stringify(target)} ${reason}. Put it back, or confirm where it is now.`;
  return { status: 'module_present_not_callable', source: { id, modulePath }, message };
}
