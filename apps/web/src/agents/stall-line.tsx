import { STALL_CAUSES, type Stall } from '@crewline/protocol/wire';
import { duration, localTime } from '@crewline/station';
import { useEffect, useState, type ReactNode } from 'react';

function Countdown({ to }: { to: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((Date.parse(to) - now) / 1000);
  return (
    <time dateTime={to} role="timer">
      {seconds <= 0
        ? 'any moment now'
        : `in ${seconds < 60 ? `${seconds}s` : duration(seconds * 1000)}, at ${localTime(to)}`}
    </time>
  );
}

export function StallLine({ stall: { reason, until, retryAt } }: { stall: Stall }): ReactNode {
  const next = until ?? retryAt;
  return (
    <span className="dim">
      {STALL_CAUSES[reason]}
      {next !== null && (
        <>
          , {until === null ? 'tries again' : 'ends'} <Countdown to={next} />
        </>
      )}
    </span>
  );
}
