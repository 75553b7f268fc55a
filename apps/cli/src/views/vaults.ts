import type { CommandStanding, Vault, VaultHealth, VaultPlace, VaultState } from '@crewline/protocol/wire';
import type { Activity } from '@crewline/vault';
import { styled, type Block, type Span, type Style } from '../output/view.ts';

const STATE_STYLES: Record<VaultState, Style> = { running: 'green', starting: 'yellow', outage: 'red', down: 'red' };

export const vaultStateSpan = (state: VaultState): Span => styled(STATE_STYLES[state], state);

export function vaultBlocks(vaults: Vault[]): Block[] {
  const table = {
    columns: ['VAULT', 'STATE', 'NOTES', 'BACKLOG', 'PROBLEMS', 'PROJECT', 'FOLDER'],
    rows: vaults.map((vault) => [
      styled('cyan', vault.name),
      vaultStateSpan(vault.state),
      ...[vault.notes, vault.backlog, vault.problemCount].map(String),
      vault.project ?? '-',
      vault.runBy === 'daemon' ? vault.taskFolder : `${vault.host}:${vault.taskFolder}`,
    ]),
  };
  return [table, ...vaults.flatMap((vault) => troubleBlocks(vault.name, vault))];
}

function troubleBlocks(name: string, { outage, problems, problemCount }: VaultHealth): Block[] {
  const lines = [
    ...(outage === null ? [] : [outage]),
    ...problems.map(({ note, reason }) => `${note} ${reason}`),
    ...(problemCount > problems.length ? [`More problem notes: ${problemCount - problems.length}.`] : []),
  ];
  return lines.map((passage) => ({ lead: `${name}: `, margin: '  ', passage }));
}

export function activityBlocks(name: string, { taskFolder }: VaultPlace, activity: Activity): Block[] {
  if (activity.type === 'written') return [[styled('dim', 'Wrote '), activity.file]];
  const { health } = activity;
  const state = vaultStateSpan(health.outage === null ? 'running' : 'outage');
  return [
    [styled('cyan', name), ' ', state, ` in ${taskFolder}, notes: ${health.notes}`],
    ...troubleBlocks(name, health),
  ];
}

export function commandBlocks({ id, outcomes, awaiting }: CommandStanding): Block[] {
  return [
    ...outcomes.flatMap(({ vault, result, note }): Block[] => {
      const action = { written: ' wrote ', unchanged: ' had nothing to change in ', not_found: '', refused: '' }[
        result
      ];
      return action === '' ? [] : [[styled('dim', `${id} `), styled('cyan', vault), action, note ?? '']];
    }),
    ...awaiting.map(({ vault, state }) => styled('dim', `${vault} (${state}) has yet to look for such a note too.`)),
  ];
}
