import type { Login, Environment } from '@crewline/home';

export function busText(url: string | undefined): string {
  return url === undefined ? 'the local bus' : `the bus at ${url}`;
}

export function scopeText({ projects }: Login): string {
  if (projects.length === 0) return 'every folder';
  return `the project${projects.length > 1 ? 's' : ''} ${projects.map(({ name }) => name).join(', ')}`;
}

export function variableWarnings(env: Environment): string[] {
  return env.CREWLINE_URL ? ['CREWLINE_URL is set here, and outranks any login. Unset it.'] : [];
}
