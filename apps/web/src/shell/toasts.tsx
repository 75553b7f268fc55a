import { inertLines } from '@crewline/helpers';
import { X } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Station } from './station.ts';

interface Toast {
  sentence: string;
  hasFailed: boolean;
}

const SHOWN_MS = 6000;
const MAX_FAILURES = 2;

export function useToasts(): { toasts: Toast[]; tell: Station['tell']; dismiss: (toast: Toast) => void } {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const dismiss = useCallback((toast: Toast) => setToasts((all) => all.filter((each) => each !== toast)), []);
  const tell = useCallback(
    (sentence: string, hasFailed = false) => {
      const toast = { sentence, hasFailed };
      setToasts((all) => [
        ...all.filter((each) => each.hasFailed && each.sentence !== sentence).slice(-MAX_FAILURES),
        toast,
      ]);
      if (!hasFailed) setTimeout(() => dismiss(toast), SHOWN_MS);
    },
    [dismiss],
  );
  return { toasts, tell, dismiss };
}

export function Toasts({ toasts, onDismiss }: { toasts: Toast[]; onDismiss: (toast: Toast) => void }): ReactNode {
  return (
    <div className="toasts" role="status">
      {toasts.map((toast) => (
        <div key={toast.sentence} className={toast.hasFailed ? 'toast failed' : 'toast'}>
          <p>{inertLines(toast.sentence)}</p>
          {toast.hasFailed && (
            <button className="quiet" aria-label="Dismiss" onClick={() => onDismiss(toast)}>
              <X />
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
