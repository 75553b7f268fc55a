/** The files that a patch changes, in the format that OpenAI's models write. */
export function filesInPatch(patch: unknown): string[] {
  const lines = [patch]
    .flat()
    .filter((part) => typeof part === 'string')
    .join('\n')
    .matchAll(/^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm);
  return [...lines].map(([, file = '']) => file.trim());
}
