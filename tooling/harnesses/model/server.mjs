import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { anthropic } from './dialects/anthropic.mjs';
import * as chat from './dialects/chat.mjs';
import { google } from './dialects/google.mjs';
import { openai } from './dialects/openai.mjs';
import { nextMove } from './script.mjs';

/**
 * A dialect reads a request as a transcript, whose entries have a `text` and are `from` the `harness` (prompts and
 * context), a `tool` or the `model`. It writes a move, `{ say }`, `{ tool, input }` or `{ shell }`, as events.
 */
const DIALECTS = { claude: anthropic, codex: openai, gemini: google, ...chat };

/** One model on loopback for all the harnesses, which keeps what each sent it. */
export async function startModel() {
  const steps = [];
  const errors = [];
  const held = [];
  const outages = new Map();
  let script = nextMove;

  async function answer(request, response) {
    const [harness, dialect] = Object.entries(DIALECTS).find(([, { route }]) => route.test(request.url)) ?? [];
    if (!dialect || request.method !== 'POST') return response.writeHead(404).end();
    const body = await json(request);
    const outage = outages.get(harness);
    if (outage && Date.now() < outage.until) {
      if (dialect.isConversation(body)) {
        outage.refused++;
        outage.lastRefusedAt = Date.now();
        outage.firstRefusedAt ??= outage.lastRefusedAt;
      }
      const { headers, error } = dialect.refusalOf(outage);
      response.writeHead(outage.status, { 'content-type': 'application/json', ...headers });
      return response.end(JSON.stringify(error));
    }

    // A harness also asks for titles, suggestions and routing, which are no part of the conversation.
    let move = { say: '{}' };
    if (dialect.isConversation(body)) {
      const transcript = dialect.transcriptOf(body);
      const news = transcript.slice(transcript.findLastIndex(({ from }) => from === 'model') + 1);
      const tools = dialect.crewlineToolsOf(body);
      move = await script({ harness, transcript, news });
      steps.push({ harness, request: body, news, tools, move });
      if (move.isHeld) await new Promise((resolve) => held.push(resolve));
    }

    const isStreamed = dialect.isStreamed(request.url, body);
    const events = dialect.eventsOf(move, isStreamed, body);
    if (!isStreamed) {
      return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(events[0]));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events)
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  }

  const server = http.createServer((request, response) => {
    answer(request, response).catch((error) => {
      errors.push(error);
      response.writeHead(400).end(String(error));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const stepsOf = (harness) => steps.filter((step) => step.harness === harness);
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    errors,
    stepsOf,
    /** Every text that this harness has sent, from itself or from a tool, once each. */
    heard: (harness, source) =>
      stepsOf(harness).flatMap(({ news }) => news.filter(({ from }) => from === source).map(({ text }) => text)),
    /** Refuses this harness's requests with a status for some seconds. Gives the outage, which counts them. */
    refuse(harness, status, seconds) {
      const outage = { status, until: Math.ceil(Date.now() / 1000 + seconds) * 1000, refused: 0 };
      outages.set(harness, outage);
      return outage;
    },
    /** From now on this decides each move. */
    play(other) {
      script = other;
    },
    isHolding: () => held.length > 0,
    release: () => held.splice(0).forEach((resolve) => resolve()),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
