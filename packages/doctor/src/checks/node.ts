import type { CheckContext } from '../check-context.ts';
import { error, ok, type Finding } from '../finding.ts';

export function checkNode({ oldestNode, installation }: CheckContext): Finding[] {
  const { node } = process.versions;
  if (node.localeCompare(oldestNode, 'en', { numeric: true }) >= 0)
    return [ok('I-NOD-001', `Node ${node} is at ${installation.node}.`)];
  const fix = `Install Node ${oldestNode} or later, reinstall Crewline with it, and run: crewline setup`;
  return [error('E-NOD-001', `Node ${node} at ${installation.node} is older than Crewline supports.`, fix)];
}
