import { inert, shortHash } from '@crewline/helpers';
import { isBusError, type Output } from '@crewline/protocol/wire';
import { useState, type ReactNode } from 'react';
import { goTo } from '../shell/address.ts';
import { useStation } from '../shell/station.ts';
import { ActionButton } from '../ui/action.tsx';
import { useDraft } from '../ui/draft.ts';
import { Form, TextField } from '../ui/form.tsx';
import { Badge, counted } from '../ui/labels.tsx';
import { Paged } from '../ui/paged.tsx';
import { Screen } from '../ui/screen.tsx';
import { Routing, routingOf, useBlankRouting } from './routing.tsx';

const EXAMPLE = '- [ ] Add the cart\n- [ ] Add the checkout\n  after: 1';
const FIRST_TASKS = 50;

export function PlanScreen(): ReactNode {
  const { bus } = useStation();
  const draft = useDraft('plan', { text: '', ...useBlankRouting() });
  const [preview, setPreview] = useState<{ key: string; result: Output<'importPlan'> }>();

  async function submit(dryRun: boolean): Promise<Output<'importPlan'>> {
    const { readPlan } = await import('@crewline/plan');
    const { warnings, ...plan } = readPlan(draft.value.text);
    const input = { ...plan, ...routingOf(draft.value), name: `pasted-${shortHash(draft.value.text)}`, dryRun };
    const result = await bus.importPlan(input).catch((error: unknown) => {
      if (!isBusError(error, 'similar_plan')) throw error;
      // It is a later version of that plan, so it goes by that name and doubles none of its tasks.
      const [name = ''] = error.details.candidates as string[];
      return bus.importPlan({ ...input, name });
    });
    return { ...result, warnings: [...warnings, ...result.warnings] };
  }
  async function showPreview(): Promise<undefined> {
    setPreview({ key: draft.key, result: await submit(true) });
  }
  async function importIt(): Promise<string> {
    const { tasks } = await submit(false);
    draft.clear();
    goTo('tasks', 'graph');
    return `Created ${counted(tasks.filter((task) => task.new).length, 'task')}.`;
  }

  const result = preview?.key === draft.key ? preview.result : undefined;
  const fresh = result?.tasks.filter((task) => task.new).length ?? 0;
  return (
    <Screen title="Paste a plan">
      <Form verb="Preview" run={showPreview}>
        <TextField label="Plan, in Markdown" draft={draft} name="text" rows={10} placeholder={EXAMPLE} required />
        <Routing draft={draft} />
      </Form>
      {result && (
        <section aria-label="Preview">
          <h2>{counted(fresh, 'new task')}</h2>
          {result.warnings.map((warning) => (
            <p key={warning} className="notice">
              {inert(warning)}
            </p>
          ))}
          <Paged items={result.tasks} first={FIRST_TASKS} className="list">
            {({ id, title, after, new: isNew }) => (
              <div key={id} className="line">
                <span>
                  <span className="id">{id}</span> {inert(title)}
                </span>
                {after.length > 0 && <Badge>after {after.join(', ')}</Badge>}
                {!isNew && (
                  <Badge tone="warn">
                    {result.differences.some((each) => each.id === id) ? 'differs, and stays as it is' : 'exists'}
                  </Badge>
                )}
              </div>
            )}
          </Paged>
          <div className="row">
            {fresh > 0 && (
              <ActionButton tone="primary" run={importIt}>
                Create {counted(fresh, 'task')}
              </ActionButton>
            )}
          </div>
        </section>
      )}
    </Screen>
  );
}
