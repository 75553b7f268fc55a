import type { ReactNode } from 'react';
import { useStation, watchProjects } from '../shell/station.ts';
import { useDraft } from './draft.ts';

interface Filter {
  controls: ReactNode;
  matches: (projects: readonly (string | null)[], ...texts: (string | null)[]) => boolean;
}

/** Narrows a long list by project and by words. */
export function useFilter(name: string): Filter {
  const projects = watchProjects(useStation());
  const { value, change } = useDraft(`filter ${name}`, { project: '', text: '' });
  const project = projects.includes(value.project) ? value.project : '';
  const words = value.text.trim().toLowerCase();
  return {
    matches: (own, ...texts) =>
      (project === '' || own.includes(project)) &&
      (words === '' || texts.some((text) => text?.toLowerCase().includes(words))),
    controls: (
      <div className="filter">
        <input
          type="search"
          aria-label="Filter"
          placeholder="Filter"
          value={value.text}
          onChange={({ target }) => change({ text: target.value })}
        />
        {projects.length > 1 && (
          <select aria-label="Project" value={project} onChange={({ target }) => change({ project: target.value })}>
            <option value="">All projects</option>
            {projects.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        )}
      </div>
    ),
  };
}
