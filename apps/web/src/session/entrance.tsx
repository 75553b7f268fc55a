import { useEffect, useState, type ReactNode } from 'react';
import { App } from '../shell/app.tsx';
import { Live } from '../shell/live.tsx';
import { sentenceOf } from '../shell/station.ts';
import { codeIn, resumeSession, signInWith, takeCode, type Session } from './sign-in.ts';
import { readStored } from './storage.ts';

type State =
  | { session: Session; problem?: string }
  | { session?: undefined; problem?: string; retry?: { code: string | undefined } };

const USED_LINK = 'That link has been used, or has expired. If somebody else may have used it, run: crewline web list';
const SIGNED_OUT = 'This browser has been signed out.';

async function enter(code: string | undefined): Promise<State> {
  try {
    const fresh = code === undefined ? undefined : await signInWith(code);
    const session = fresh ?? (await resumeSession());
    if (code !== undefined && !fresh) return { session, problem: USED_LINK };
    return session ? { session } : { problem: readStored('token') && SIGNED_OUT };
  } catch (error) {
    return { problem: sentenceOf(error), retry: { code } };
  }
}

/** Shows the station to a browser that is signed in, and to any other how to sign in. */
export function Entrance(): ReactNode {
  const [state, setState] = useState<State>();
  const start = (code?: string): void => void enter(code).then(setState);
  useEffect(() => {
    start(takeCode());
    function onLink(): void {
      const code = takeCode();
      if (code !== undefined) start(code);
    }
    addEventListener('hashchange', onLink);
    return () => removeEventListener('hashchange', onLink);
  }, []);

  if (state?.session) {
    // Another tab may have signed in anew, with a token that this one can take up.
    return (
      <Live key={state.session.token} session={state.session} notice={state.problem} onRefused={() => start()}>
        {() => <App />}
      </Live>
    );
  }
  return (
    <main className="entrance">
      <img src="assets/icon.svg" alt="" width={56} height={56} />
      <h1>Crewline</h1>
      {!state && <p role="status">Connecting…</p>}
      {state?.problem && (
        <p role="alert" className="problem">
          {state.problem}
        </p>
      )}
      {state?.retry && <button onClick={() => start(state.retry?.code)}>Try again</button>}
      {state && <HowToSignIn onCode={start} />}
    </main>
  );
}

/** A page on a phone's home screen has storage of its own, and no address bar in which to open a link. */
function HowToSignIn({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const [link, setLink] = useState('');
  const code = codeIn(link);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (code !== undefined) onCode(code);
      }}
    >
      <p>
        To sign in, run <code>crewline web</code> on your computer, or <code>crewline web pair</code> for a phone.
      </p>
      <label>
        Or paste its link here
        <input
          value={link}
          onChange={({ target }) => setLink(target.value)}
          autoComplete="off"
          required
          pattern=".*#/sign-in/.+"
        />
      </label>
      <button className="primary">Sign in</button>
    </form>
  );
}
