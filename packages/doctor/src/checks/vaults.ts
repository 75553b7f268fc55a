import { setTimeout as delay } from 'node:timers/promises';
import { shellQuote } from '@crewline/harness';
import type { Vault } from '@crewline/protocol/wire';
import { error, ok, warning, type Finding } from '../finding.ts';
import { causeOf, count } from '../wording.ts';
import type { Reached } from './reached.ts';

const POLL_MS = 50;
const MAX_NAMED = 3;

export async function checkVaults({ bus, settleMs }: Reached): Promise<Finding[]> {
  const settledAt = performance.now() + settleMs;
  let { vaults } = await bus.vaults({});
  while (vaults.some(({ state }) => state === 'starting') && performance.now() < settledAt) {
    await delay(POLL_MS);
    ({ vaults } = await bus.vaults({}));
  }
  return vaults.length === 0 ? [ok('I-VLT-002', 'There is no vault.')] : vaults.map(checkVault);
}

function checkVault(vault: Vault): Finding {
  const { name, state, host, folder, taskDir, taskFolder, backlog, problems, problemCount } = vault;
  const waiting = backlog > 0 ? ` It is behind by ${count(backlog, 'change')}.` : '';
  const orRemove = `or give it up with: crewline vault remove ${name}`;
  if (state === 'outage') {
    const message = `The vault ${name} cannot be served: ${causeOf(vault.outage)}.${waiting}`;
    return error('E-VLT-001', message, `Make ${taskFolder} available again, ${orRemove}`);
  }
  if (state === 'down') {
    const run = `crewline vault run ${name} ${shellQuote(folder)} --task-dir ${shellQuote(taskDir)}`;
    return warning('W-VLT-001', `Nothing serves the vault ${name}.${waiting}`, `On ${host}, run "${run}", ${orRemove}`);
  }
  if (state === 'starting') {
    const fix = 'Run this again in a moment. If that stays so, look at daemon.log in the home.';
    return warning('W-VLT-003', `The vault ${name} has yet to read its notes, so they were not checked.`, fix);
  }
  if (problemCount === 0) return ok('I-VLT-001', `The vault ${name} runs, with ${count(vault.notes, 'note')}.`);
  const some = problems.slice(0, MAX_NAMED).map(({ note, reason }) => `${note} ${causeOf(reason)}`);
  const message = `The vault ${name} has ${count(problemCount, 'problem note')}: ${some.join('; ')}.`;
  return warning('W-VLT-002', message, `Correct them in ${taskFolder}. For the list, run: crewline vault list`);
}
