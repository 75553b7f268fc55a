import type { HelperAnswer, Task } from '@crewline/protocol/wire';
import { choicesFor, localTime } from '@crewline/station';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { sentenceOf, useStation, watchHelper, type Loaded } from '../../shell/station.ts';
import { ActionButton } from '../../ui/action.tsx';
import { useDraft } from '../../ui/draft.ts';
import { Form, TextField } from '../../ui/form.tsx';
import { counted } from '../../ui/labels.tsx';
import { Pending } from '../../ui/screen.tsx';
import { askHelper } from '../ask-helper.ts';
import { Lines } from './lines.tsx';
import { reworkNote, rowsOf } from './rows.ts';

/** A task's diff, with the comments that go back as one rework. */
export default function Review({ task }: { task: Task }): ReactNode {
  const station = useStation();
  const { bus, mirror } = station;
  const { id, git } = task;
  const hasHelper = watchHelper(station)?.isRunning;
  const [loaded, setLoaded] = useState<Loaded<HelperAnswer & { at: string }>>();
  const [attempt, setAttempt] = useState(0);
  const isShown = loaded?.value !== undefined;
  useEffect(() => {
    if (isShown || hasHelper === undefined) return;
    askHelper(bus, { kind: 'diff', task: id }).then(
      (value) => setLoaded({ value: { ...value, at: new Date().toISOString() } }),
      (error: unknown) => setLoaded({ problem: sentenceOf(error) }),
    );
  }, [bus, id, hasHelper, isShown, attempt]);
  const { text = '', isCut = false, at = '' } = loaded?.value ?? {};
  const rows = useMemo(() => rowsOf(text), [text]);
  const draft = useDraft<{ summary: string; comments: Record<number, string> }>(
    `review ${id} ${git?.head ?? ''} ${git?.diffBase ?? ''}`,
    {
      summary: '',
      comments: {},
    },
  );
  function readAgain(): void {
    setLoaded(undefined);
    setAttempt(attempt + 1);
  }
  const again = (
    <div className="row">
      <button type="button" onClick={readAgain}>
        Read it again
      </button>
    </div>
  );
  if (!isShown)
    return (
      <div className="stack">
        <Pending loaded={loaded} />
        {loaded && again}
      </div>
    );

  const { approve, rework } = choicesFor(mirror, { kind: 'diff', task, text, isCut });
  const { summary, comments } = draft.value;
  const count = Object.values(comments).filter((comment) => comment.trim() !== '').length;
  const files = rows.filter((row) => row.kind === 'file');
  async function sendBack(): Promise<string | undefined> {
    const sentence = await rework?.run(bus, reworkNote(rows, comments, summary), { key: draft.key });
    draft.clear();
    return sentence;
  }
  const approval = approve && (
    <ActionButton
      question={count > 0 ? `${approve.question} Your comments are not sent.` : approve.question}
      run={() => approve.run(bus)}
    >
      Approve this diff
    </ActionButton>
  );
  return (
    <div className="stack">
      <p className="dim">
        {counted(files.length, 'file')}, +{files.reduce((sum, { added }) => sum + added, 0)} −
        {files.reduce((sum, { deleted }) => sum + deleted, 0)}.{' '}
        {!git?.head && `No commit is recorded, so these are the tracked files of its worktree at ${localTime(at)}. `}
        {rework && "Press a line's number to comment on it."}
      </p>
      {!git?.head && again}
      {isCut && (
        <p className="notice">
          This is only its start. For all of it, run <code>crewline task diff {id}</code>.
        </p>
      )}
      {rows.length > 0 && (
        <Lines rows={rows} comments={comments} onComments={rework && ((next) => draft.change({ comments: next }))} />
      )}
      {rework && (
        <Form
          verb={count > 0 ? `Send back with ${counted(count, 'comment')}` : 'Send back with this note'}
          run={sendBack}
          more={approval}
        >
          <TextField label="A note on the whole" draft={draft} name="summary" rows={2} required={count === 0} />
        </Form>
      )}
    </div>
  );
}
