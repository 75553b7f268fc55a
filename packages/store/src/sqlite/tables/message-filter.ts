import { OPERATOR } from '@crewline/protocol/wire';
import type { MessageFilter } from '../../queries.ts';

const isRecipient = (alias: string): string =>
  `EXISTS (SELECT 1 FROM deliveries WHERE message = m.position AND alias = ${alias})`;
const isInProject = (project: string): string => `${project} IN (SELECT value FROM json_each(m.projects))`;

const CONDITIONS: Record<Exclude<keyof MessageFilter, 'visibleTo'>, string> = {
  from: 'm.sender = :from',
  to: isRecipient(':to'),
  kind: "m.header ->> 'kind' = :kind",
  priority: "coalesce(m.header ->> 'priority', 'normal') = :priority",
  label: ":label IN (SELECT value FROM json_each(m.header, '$.labels'))",
  thread: 'm.thread = :thread',
  project: isInProject(':project'),
  sentSince: 'm.sent_at >= :sentSince',
};

/** Whether any of a JSON list is among the projects of `:viewerProjects`. */
export const sharesProject = (list: string): string =>
  `EXISTS (SELECT 1 FROM json_each(${list}) WHERE value IN (SELECT value FROM json_each(:viewerProjects)))`;

const PRIVATE = `(${isRecipient(`'${OPERATOR}'`)} OR (json_array_length(m.header, '$.to') = 1 AND EXISTS (
  SELECT 1 FROM json_each(:otherPeople) WHERE value IN (m.sender, m.header ->> '$.to[0]'))))`;

const visible = (hidesPrivate: boolean): string => {
  const shared = sharesProject('m.projects') + (hidesPrivate ? ` AND NOT ${PRIVATE}` : '');
  return `(m.sender = :viewer OR (${shared}) OR ${isRecipient(':viewer')})`;
};

interface SqlFilter {
  /** Conditions on the messages table `m`, each led by AND. Values are only ever in `parameters`. */
  where: string;
  parameters: Record<string, string | number | null>;
}

export function filterToSql({ visibleTo, ...values }: MessageFilter): SqlFilter {
  const filter: SqlFilter = { where: '', parameters: {} };
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    const value = values[name as keyof typeof CONDITIONS];
    if (value === undefined) continue;
    filter.where += ` AND ${condition}`;
    filter.parameters[name] = value;
  }
  if (visibleTo) {
    filter.where += ` AND ${visible(visibleTo.otherPeople !== undefined)}`;
    if (visibleTo.otherPeople) filter.parameters.otherPeople = JSON.stringify(visibleTo.otherPeople);
    filter.parameters.viewer = visibleTo.alias;
    filter.parameters.viewerProjects = JSON.stringify(visibleTo.projects);
  }
  return filter;
}
