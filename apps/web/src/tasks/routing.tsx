// The fields that a new task and a plan share: where the work goes, and what it must pass.
import { BusError } from '@crewline/protocol/wire';
import type { ReactNode } from 'react';
import { useStation, watchProjects } from '../shell/station.ts';
import type { Draft } from '../ui/draft.ts';
import { ChoiceField, SwitchField, TargetField } from '../ui/form.tsx';

interface Fields {
  project: string;
  target: string;
  review: string;
  land: boolean;
}

/** With several projects the person must choose, so that no work goes to the first by oversight. */
export function useBlankRouting(): Fields {
  const [only = '', ...others] = watchProjects(useStation());
  return { project: others.length === 0 ? only : '', target: '@all', review: '', land: false };
}

export function routingOf({ project, target, review, land }: Fields): {
  project?: string;
  target: string;
  review?: string;
  land: boolean;
} {
  // That would be the pool of the agents that have no project, which no agent in a repository ever joins.
  if (project === '' && target.trim().startsWith('@'))
    throw new BusError(
      'invalid_input',
      'There is no project yet. Open a coding agent in your repository, or run there: crewline join',
    );
  return { project: project || undefined, target: target.trim(), review: review.trim() || undefined, land };
}

export function Routing({ draft }: { draft: Draft<Fields> }): ReactNode {
  const projects = watchProjects(useStation());
  return (
    <>
      <div className="fields">
        {projects.length > 1 && (
          <ChoiceField label="Project" draft={draft} name="project" choices={[['', 'Choose…'], ...projects]} />
        )}
        <TargetField label="For" draft={draft} name="target" required />
        <TargetField label="Reviewer" draft={draft} name="review" placeholder="None" />
      </div>
      <SwitchField label="Complete it only once its code is merged and checked" draft={draft} name="land" />
    </>
  );
}
