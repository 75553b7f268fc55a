import type { DaemonCommand } from '@crewline/client';
import type { Installation } from '@crewline/harness/setup';
import type { DaemonSettings, Environment } from '@crewline/home';

export interface PostgresInspection {
  database: string;
  format: number;
  latestFormat: number;
  transport: { route: 'socket' | 'loopback' | 'network'; sslmode: string; isEncrypted: boolean };
  isPooled: boolean;
}

/** What only the daemon's package can do. It needs the native driver, so even loading it may fail. */
export interface DaemonSide {
  inspectDriver(): { name: string; sqliteVersion: string };
  inspectDatabase(file: string): { format: number; latestFormat: number };
  inspectPostgres(url: string): Promise<PostgresInspection>;
  inspectSearchIndex(file: string): void;
  removeSearchIndex(file: string): void;
  checkDaemonSettings(settings: DaemonSettings): void;
  isNewer(offered: string, own: string): boolean;
}

/** The installation under examination. */
export interface CheckContext {
  env: Environment;
  /** Undefined if it has been deleted. */
  cwd: string | undefined;
  installation: Installation;
  daemon: DaemonCommand;
  oldestNode: string;
  loadDaemonSide: () => Promise<DaemonSide>;
  /** The longest wait for any one thing. */
  timeoutMs: number;
  interrupted: AbortSignal;
}
