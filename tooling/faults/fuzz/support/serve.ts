/** An error is read by a person or a model, so it must not echo a large input. */
const MAX_MESSAGE_LENGTH = 10_000;

/**
 * The sandbox's other end. A parser is `{parse, throws, relays}`: `throws` names its typed error, and one that
 * `relays` passes on another side's message whole.
 */
export function serve(parsers) {
  process.on('message', async ({ name, input }) => process.send(await outcomeOf(parsers[name], input)));
  process.on('disconnect', () => process.exit());
  process.send('ready');
}

async function outcomeOf({ parse, throws, relays }, input) {
  try {
    await parse(input);
    return { outcome: 'value' };
  } catch (error) {
    const { name, code, message, stack } = error;
    const isTyped = name === throws && code !== 'internal_error';
    if (!isTyped) return { outcome: 'crash', detail: String(stack).slice(0, 2000) };
    if (message === '' || (message.length > MAX_MESSAGE_LENGTH && !relays))
      return { outcome: 'crash', detail: `a message of ${message.length} characters: ${message.slice(0, 200)}` };
    return { outcome: 'refusal', detail: message };
  }
}
