import { settingsOfProject } from '@crewline/identity';
import { reasonOf, runLander, workToTake, type LandingResult } from '@crewline/landing';
import { styled, type Block } from '../output/view.ts';
import type { Session } from '../program/session.ts';
import { requireFolder } from '../project/show-project.ts';

export { workToTake };

const SHORT_COMMIT = 12;

export async function land(session: Session, follows: boolean): Promise<void> {
  const { env, output, bus } = session;
  const folder = requireFolder();
  if (settingsOfProject(folder, env).check === undefined)
    await output.warn([
      'This project has no check, so work lands unchecked. To set one, run: crewline project set check "npm test"',
    ]);
  if (follows && !output.isJson) await output.note(styled('dim', 'Landing work as it arrives. Stop with Ctrl-C.'));

  const signal = session.untilInterrupted();
  const onResult = output.isJson
    ? undefined
    : (result: LandingResult): Promise<void> => output.show({}, () => resultBlocks(result));
  const summary = await runLander({ bus, env, folder, follows, signal, onResult });
  const take = workToTake(folder, env);
  const isEmpty = Object.values(summary).every((list: unknown[]) => list.length === 0);
  const isCutShort = signal.aborted && !follows;
  await output.show({ ...summary, take: take ?? null }, () => [
    ...(isCutShort ? ['It was interrupted. Run it again to go on.'] : isEmpty ? ['Nothing waited to land.'] : []),
    ...(take === undefined ? [] : [`To take the work, run: ${take}`]),
  ]);
  if (isCutShort || (!follows && summary.waiting.length > 0)) output.exitCode = 1;
}

function resultBlocks(result: LandingResult): Block[] {
  const id = styled('cyan', result.id);
  if (result.kind === 'landed') {
    const { commit, branch, checked } = result;
    const where =
      commit === null
        ? 'with no change'
        : `on ${branch} as ${commit.slice(0, SHORT_COMMIT)}, ${checked ? 'checked' : 'unchecked'}`;
    return [[id, ' ', styled('green', 'landed'), ` ${where}`]];
  }
  const [word, passage] =
    result.kind === 'returned' ? ['was sent back', result.note] : ['did not land', reasonOf(result)];
  return [[id, ' ', styled('yellow', word)], { margin: '│ ', passage }];
}
