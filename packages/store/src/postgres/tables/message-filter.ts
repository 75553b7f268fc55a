import { OPERATOR } from '@crewline/protocol/wire';
import type { MessageFilter } from '../../queries.ts';
import type { Named } from '../statements.ts';

/** The OFFSET keeps it to one look-up for each message. */
const isRecipient = (alias: string): string =>
  `EXISTS (SELECT 1 FROM deliveries WHERE message = m.position AND alias = ${alias} OFFSET 0)`;

const CONDITIONS: Record<Exclude<keyof MessageFilter, 'visibleTo'>, string> = {
  from: 'm.sender = :from',
  to: isRecipient(':to'),
  kind: "fields_of(m.header) ->> 'kind' = :kind",
  priority: "coalesce(fields_of(m.header) ->> 'priority', 'normal') = :priority",
  label: "fields_of(m.header) -> 'labels' ? :label",
  // The index holds only the start of a long name.
  thread: 'left(m.thread, 400) = left(:thread, 400) AND m.thread = :thread',
  project: 'fields_of(m.projects) ? :project',
  sentSince: 'm.sent_at >= :sentSince',
};

const PRIVATE = `(${isRecipient(`'${OPERATOR}'`)} OR (jsonb_array_length(fields_of(m.header) -> 'to') = 1
  AND (m.sender = ANY(:otherPeople) OR fields_of(m.header) -> 'to' ?| :otherPeople)))`;

const visible = (hidesPrivate: boolean): string => {
  const shared = `fields_of(m.projects) ?| :viewerProjects${hidesPrivate ? ` AND NOT ${PRIVATE}` : ''}`;
  return `(m.sender = :viewer OR (${shared}) OR ${isRecipient(':viewer')})`;
};

interface SqlFilter {
  /** Conditions on the messages table `m`, each led by AND. Values are only ever in `parameters`. */
  where: string;
  parameters: Named;
}

export function filterToSql({ visibleTo, ...values }: MessageFilter): SqlFilter {
  const conditions = Object.entries(CONDITIONS)
    .filter(([name]) => values[name as keyof typeof CONDITIONS] !== undefined)
    .map(([, condition]) => condition);
  if (visibleTo) conditions.push(visible(visibleTo.otherPeople !== undefined));
  return {
    where: conditions.map((condition) => ` AND ${condition}`).join(''),
    parameters: {
      ...values,
      viewer: visibleTo?.alias ?? null,
      viewerProjects: visibleTo?.projects ?? [],
      otherPeople: visibleTo?.otherPeople ?? [],
    },
  };
}
