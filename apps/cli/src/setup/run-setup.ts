import { harnessNames } from '@crewline/harness';
import { applySetup, planSetup, reportOf, type Installation } from '@crewline/harness/setup';
import { locateHome, readSettings, updateSettings, type Home } from '@crewline/home';
import { workspaceAt } from '@crewline/identity';
import { BusError } from '@crewline/protocol/wire';
import { canAsk, confirm } from '../input/confirm.ts';
import type { Output } from '../output/output.ts';
import type { Session } from '../program/session.ts';
import { changeView, dryRunView, outcomeView, type Proposal } from './views.ts';

export interface SetupOptions {
  yes?: boolean;
  dryRun?: boolean;
  remove?: boolean;
  optIn?: boolean;
  answers?: boolean;
}

export async function runSetup(
  { env, output, context }: Session,
  installation: Installation,
  names: string[],
  { yes = false, dryRun = false, remove = false, optIn, answers }: SetupOptions,
): Promise<void> {
  const home = locateHome(env);
  // Broken settings must not stand in the way of a removal.
  const settings = remove ? undefined : proposeSettings(home, { optIn, answers });
  const workspace = workspaceAt(context.cwd);
  const plan = planSetup({ home, env, installation, names, isRemoval: remove, workspace });
  if (plan.harnesses.length === 0 && !remove && optIn === undefined && answers === undefined) throw noneFound();

  const proposal: Proposal = { ...reportOf(plan), settings };
  const hasChanges =
    proposal.launcher.changed || settings?.changed === true || proposal.harnesses.some(({ files }) => files.length > 0);
  if (hasChanges && !output.isJson) await output.print(changeView(proposal));
  if (!dryRun) {
    if (hasChanges && !yes) await getConsent(output, proposal);
    applySetup(plan);
    if (settings?.changed) await updateSettings(home, settings.changes);
  }

  const changed = hasChanges && !dryRun;
  await output.show({ changed, dryRun, ...proposal }, () =>
    hasChanges && dryRun ? dryRunView(proposal) : outcomeView(proposal, changed),
  );
}

function proposeSettings(home: Home, { optIn, answers }: SetupOptions): Proposal['settings'] {
  const current = readSettings(home);
  const changes: NonNullable<Proposal['settings']>['changes'] = {};
  if (optIn === (current.projectDefault === 'on')) changes.projectDefault = optIn ? 'off' : 'on';
  if (answers === (current.answers === 'off')) changes.answers = answers ? 'on' : 'off';
  const after = { projectDefault: current.projectDefault, answers: current.answers, ...changes };
  return { path: home.config, ...after, changes, changed: Object.keys(changes).length > 0 };
}

async function getConsent(output: Output, proposal: Proposal): Promise<void> {
  if (!canAsk()) {
    throw new BusError(
      'confirmation_needed',
      'Nothing was changed, since there is no terminal to ask on. Run this again with --yes to make the change.',
      { ...proposal },
    );
  }
  // Whoever is asked has to see the change, wherever stdout goes.
  if (output.isJson || !output.isTerminal) for (const line of changeView(proposal)) await output.note(line);
  if (!(await confirm('Make this change?'))) throw new BusError('declined', 'Nothing was changed.');
}

function noneFound(): BusError {
  return new BusError(
    'no_harness_found',
    `Found no harness: none of ${harnessNames.join(', ')} has its folder here or its program on the PATH. Install one, or name it: crewline setup claude`,
    { candidates: harnessNames },
  );
}
