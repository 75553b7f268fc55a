import { Component, Suspense, type ReactNode } from 'react';

interface Props {
  children: ReactNode;
  /** Shown while its code loads, and in its place if it fails. */
  fallback?: ReactNode;
}

/** Keeps a fault in one view, or a script that an upgrade has replaced, from blanking the page. */
export class Fallible extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { children, fallback } = this.props;
    const { error } = this.state;
    if (!error) return <Suspense fallback={fallback ?? <p className="dim">Loading…</p>}>{children}</Suspense>;
    return (
      fallback ?? (
        <p role="alert" className="problem">
          This could not be shown ({error.message}). <button onClick={() => location.reload()}>Reload</button>
        </p>
      )
    );
  }
}
