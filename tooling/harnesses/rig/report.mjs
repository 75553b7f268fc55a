import { PROGRAMS } from '../programs/index.mjs';

const MAX_TEXT_LENGTH = 400;

/** What a person needs to see why a story failed: the screens, what the model was sent, and the bus. */
export async function describeStage({ terminals, model, agents, journal, processes }) {
  const sections = [];
  const add = async (title, read) => sections.push(`──── ${title} ────\n${await read().catch(String)}`);

  for (const { harness, pane } of terminals)
    await add(`${harness}'s screen`, async () => (await pane.screen()).replace(/\s+\n/g, '\n'));
  for (const harness of Object.keys(PROGRAMS).filter((name) => model.stepsOf(name).length > 0)) {
    await add(`${harness} and the model`, async () => model.stepsOf(harness).map(describeStep).join('\n'));
  }
  await add("The model's errors", async () => model.errors.map(({ stack }) => stack).join('\n'));
  await add('Agents', async () => (await agents()).map((agent) => JSON.stringify(agent)).join('\n'));
  await add('Journal', async () => (await journal(() => false)).map(describeEvent).join('\n'));
  await add('Processes', async () =>
    processes()
      .map(({ pid, command }) => `${pid} ${command}`)
      .join('\n'),
  );
  return sections.join('\n');
}

function describeEvent({ at, type, alias, from, presence, activity, detail }) {
  return [at, type, alias ?? from, presence, activity, detail].filter(Boolean).join(' ');
}

function describeStep({ news, move }) {
  const heard = news.map(({ from, text }) => `${from}: ${JSON.stringify(text.slice(0, MAX_TEXT_LENGTH))}`);
  return [...heard, `model: ${JSON.stringify(move)}`].join('\n');
}
