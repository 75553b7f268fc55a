import type { Environment } from '@crewline/home';
import type { Command } from 'commander';
import { addAgentCommands } from '../commands/agents.ts';
import { addAmqCommands } from '../commands/amq.ts';
import { addAttentionCommands, addHookCommand } from '../commands/attention.ts';
import { addBackupCommands } from '../commands/backup.ts';
import { addChangesCommand } from '../commands/changes.ts';
import { addCompletionCommands } from '../commands/completion.ts';
import { addCrewCommands } from '../commands/crews.ts';
import { addDaemonCommands } from '../commands/daemon.ts';
import { addDemoCommand } from '../commands/demo.ts';
import { addDoctorCommand } from '../commands/doctor.ts';
import { addGuardCommands } from '../commands/guard.ts';
import { addInboxCommands } from '../commands/inbox.ts';
import { addLandCommand } from '../commands/land.ts';
import { addLogCommand } from '../commands/log.ts';
import { addLoginCommands } from '../commands/login.ts';
import { addMcpCommand } from '../commands/mcp.ts';
import { addMigrateCommand } from '../commands/migrate.ts';
import { addNotifyCommand } from '../commands/notify.ts';
import { addParticipationCommands } from '../commands/participation.ts';
import { addProjectCommands } from '../commands/project.ts';
import { addPromptCommands } from '../commands/prompts.ts';
import { addPruneCommand } from '../commands/prune.ts';
import { addReadCommands } from '../commands/read.ts';
import { addReceiptCommands } from '../commands/receipts.ts';
import { addReservationCommands } from '../commands/reservations.ts';
import { addRosterCommands } from '../commands/roster.ts';
import { addRunnerCommands } from '../commands/runners.ts';
import { addSendCommands } from '../commands/send.ts';
import { addSetupCommand } from '../commands/setup.ts';
import { addSnapshotCommands } from '../commands/snapshots.ts';
import { addSourceCommands } from '../commands/sources.ts';
import { addStationCommand } from '../commands/station.ts';
import { addStatusCommand } from '../commands/status.ts';
import { addTaskCommands } from '../commands/tasks.ts';
import { addAllowCommand, addTokenCommands } from '../commands/tokens.ts';
import { addTraceCommand } from '../commands/trace.ts';
import { addUnsetCommand } from '../commands/unset.ts';
import { addValueCommands } from '../commands/values.ts';
import { addVaultCommands } from '../commands/vaults.ts';
import { addWatchCommand } from '../commands/watch.ts';
import { addWebCommands } from '../commands/web.ts';
import { VERSION } from '../installation.ts';
import type { Output } from '../output/output.ts';
import { CrewlineCommand } from './crewline-command.ts';
import { refuseIfPersonOnly } from './person-only.ts';
import { Session } from './session.ts';

const EXIT_CODES = '\nExit codes: 0 done, 1 failed, 2 bad usage or input, 3 not found, 4 timed out, 5 refused';

/** `print` takes the help and the version. Errors are thrown, not printed. */
export function createProgram(env: Environment, output: Output, print: (text: string) => void): Command {
  const program = new CrewlineCommand('crewline')
    .description('A coordination bus for coding agents')
    .option('--as <alias>', 'act as this agent (default: $CREWLINE_AGENT, else the operator)')
    .option('--json', 'print one JSON value')
    .version(VERSION, '--version')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: print, writeErr: () => undefined })
    .exitOverride()
    .hook('preAction', (_program, command) => refuseIfPersonOnly(command, env))
    .examples('join ada --role reviewer', 'send ada "Please review src/auth"', 'read --as ada')
    .addHelpText('after', EXIT_CODES);
  const session = new Session(env, output, () => program.opts<{ as?: string }>().as);

  addStationCommand(program.commandsGroup('Watching:'), session);
  addWebCommands(program, session);
  addNotifyCommand(program, session);
  addDoctorCommand(program, session);
  addStatusCommand(program, session);
  addLogCommand(program, session);
  addPromptCommands(program, session);
  addTraceCommand(program, session);
  addAgentCommands(program.commandsGroup('Agents:'), session);
  program.commandsGroup('Mail:');
  addSendCommands(program, session);
  addInboxCommands(program, session);
  addReadCommands(program, session);
  addReceiptCommands(program, session);
  addWatchCommand(program, session);
  program.commandsGroup('Working together:');
  addTaskCommands(program, session);
  addLandCommand(program, session);
  addReservationCommands(program, session);
  addChangesCommand(program, session);
  addGuardCommands(program, session);
  addSnapshotCommands(program, session);
  addValueCommands(program, session);
  addVaultCommands(program, session);
  addSourceCommands(program, session);
  addRunnerCommands(program.commandsGroup('Starting agents:'), session);
  program.commandsGroup('Crews:');
  addRosterCommands(program, session);
  addCrewCommands(program, session);
  addAttentionCommands(program.commandsGroup('Waking:'), session);
  addAllowCommand(program, session);
  program.commandsGroup('Running it:');
  addSetupCommand(program, session);
  addCompletionCommands(program, session);
  addLoginCommands(program, session);
  addProjectCommands(program, session);
  addParticipationCommands(program, session);
  addUnsetCommand(program, session);
  addMcpCommand(program, session);
  addHookCommand(program);
  addDaemonCommands(program, session);
  addTokenCommands(program, session);
  addBackupCommands(program, session);
  addMigrateCommand(program, session);
  addPruneCommand(program, session);
  addAmqCommands(program, session);
  addDemoCommand(program, session);
  return program.helpCommand(true);
}
