import type { Environment } from './adapter.ts';
import { adapters } from './adapters.ts';

/** The harness that a command runs in, and its conversation where the environment leaves no doubt. */
export function detectConversation(env: Environment): { harness?: string; conversation?: string } {
  const [adapter, ...others] = adapters.filter(({ markers }) => markers.some((name) => env[name]));
  if (!adapter) return {};
  // One harness that was started inside another has the variables of both, and either could be the inner one.
  const variable = others.length === 0 ? adapter.conversationVariable : undefined;
  const conversation = variable === undefined ? undefined : env[variable];
  return { harness: adapter.name, conversation: conversation === '' ? undefined : conversation };
}
