import { groupBy, inert } from '@crewline/helpers';
import { isEvent, type JournalEntry, type MessageSummary } from '@crewline/protocol/wire';
import { MAX_THREADS } from '@crewline/station';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf, goTo } from '../shell/address.ts';
import { useStation, watch, type Loaded, type Station } from '../shell/station.ts';
import { Empty, Pending, Screen, Tabs } from '../ui/screen.tsx';
import { MessageList } from './message-list.tsx';
import { Thread } from './thread.tsx';

interface Listing {
  messages: MessageSummary[];
  more: boolean;
}

const isOfMail = (entry: JournalEntry): boolean => isEvent(entry, 'message', 'delivery');

/** One row for each thread: its first unread message, or else its latest. */
async function ownThreads({ bus }: Station): Promise<Listing> {
  const [unread, all] = await Promise.all([
    bus.inbox({ order: 'newest', limit: MAX_THREADS }),
    bus.inbox({ status: 'all', limit: MAX_THREADS }),
  ]);
  const threads = groupBy([...unread.messages, ...all.messages], ({ thread }) => thread);
  const rows = [...threads.values()].map((alike) => alike.findLast(({ delivery }) => delivery?.unread) ?? alike[0]);
  return { messages: rows, more: all.more };
}

function listingOf(station: Station, isAll: boolean, query: string | undefined): Loaded<Listing> {
  if (query !== undefined) return watch(station, `search ${query}`, () => station.bus.search({ query }), isOfMail);
  if (!isAll) return watch(station, 'inbox', () => ownThreads(station), isOfMail);
  const latest = station.mirror.threads.get()?.latest;
  return latest && { value: { messages: latest, more: latest.length >= MAX_THREADS } };
}

export function MailScreen({ isAll, query }: { isAll: boolean; query: string | undefined }): ReactNode {
  const loaded = listingOf(useStation(), isAll, query);
  const write = (
    <a className="button primary" href={addressOf('mail', 'new')}>
      <Pencil /> Write
    </a>
  );
  function search(form: FormData): void {
    const words = (form.get('query') as string).trim();
    goTo('mail', ...(words === '' ? [] : ['search', words]));
  }
  return (
    <Screen title="Mail" tools={write}>
      <div className="heading">
        <Tabs
          label="Mail"
          tabs={[
            ['For you', addressOf('mail'), !isAll && query === undefined],
            ['All threads', addressOf('mail', 'all'), isAll],
          ]}
        />
        <form
          role="search"
          className="filter"
          onSubmit={(event) => {
            event.preventDefault();
            search(new FormData(event.currentTarget));
          }}
        >
          <input
            key={query}
            type="search"
            name="query"
            aria-label="Search all mail"
            placeholder="Search all mail"
            defaultValue={query}
          />
        </form>
      </div>
      {!loaded?.value && <Pending loaded={loaded} />}
      {loaded?.value?.messages.length === 0 && (
        <Empty title={query === undefined ? 'No mail' : `No mail has “${inert(query)}”`} />
      )}
      {loaded?.value && <MessageList messages={loaded.value.messages} />}
      {loaded?.value?.more && <p className="dim">There is more. Search for it by its words.</p>}
    </Screen>
  );
}

export function ThreadScreen({ id }: { id: string }): ReactNode {
  return (
    <Screen title="Thread">
      <Thread id={id} />
    </Screen>
  );
}
