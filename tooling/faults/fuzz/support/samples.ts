// Valid input for each parser, with as many of its format's features as fit.
import { serializeMessage } from '@crewline/format';
import { zipOf } from './internals.ts';

const KIB = 1024;
const MIB = 1024 * KIB;
const json = (value) => JSON.stringify(value, undefined, 1);

export const HEADER = {
  schema: 1,
  id: 'm1',
  from: 'ada',
  to: ['bo'],
  thread: 'p2p/a',
  created: '2027-01-31T09:30:00Z',
};

const message = [
  serializeMessage({ header: HEADER, body: 'Héllo\n---\n' }),
  serializeMessage({
    header: {
      ...HEADER,
      created: '2027-02-28T09:30:00.123+01:00',
      subject: 'a "b" \\ 😀',
      ackRequired: true,
      refs: ['m0'],
      priority: 'urgent',
      kind: 'question',
      labels: ['x', 'y'],
      context: { paths: ['a.ts'], depth: { n: -1.5e3, none: null } },
      extra: { other: 1 },
    },
    body: '',
  }),
];

const note = [
  '---\ntask_identifier: "007"\nstatus: next\nassignee: [[people/bo|Bo]]\nretry_count: 2\n---\n# Title\n\nText.\n',
  `---
Task-Identifier: a1 # why
status: in progress
phase: &s build
assignee:
  - "@qa"
  - bo
copy: *s
made: {{date}}
text: |
  é
---
\`\`\`sh
## no heading
\`\`\`

## Agent progress

- 2027-01-31 09:30 UTC, bo: t1 is working
  > half way

## Agent result

bo completed t1:
> done

## Not assigned by Crewline

> The assignee is unknown.
`,
  '---\n{ task_identifier: b, status: done, tags: [a, b] }\n---\n',
  'No frontmatter.\n\n## Plan ##\n~~~\n',
];

const roster = [
  'roster_version: 1\nmembers:\n  - { name: lead, capsule: lead, version: 0.1.0, entry: true }\nreachability: all\n',
  `roster_version: 1 # the only one
members:
  - name: lead
    capsule: 'lead'
    version: &v "1.10"
    entry: true
  - name: prose
    capsule: reviewer
    version: *v
reachability:
  - from: lead
    to: [prose]
`,
];

const lock = [
  'lock_version: 2\nartifacts: []\n',
  `lock_version: 2
artifacts:
  - name: lead
    resolved_version: &v 0.1.0
    sha256: { any: "ab12" }
  - name: tool
    resolved_version: *v
    origin: runtime
    session: s1
    sha256:
      platforms:
        linux-x86_64: cd34
`,
];

const manifest = [
  'name: lead\nversion: 0.1.0\nruntime: tool\nexecution: native\ncrewline:\n  command: [node, main.mjs]\n',
  `name: prose
version: "1.0"
exports: { peer_tasks: { accept: true } }
lifecycle: { task_acceptance: queue, queue_depth: 0x4 }
network:
  authentication:
    scheme: bearer
    credentials:
      ci: { scopes: [message/send, tasks/get] }
capabilities: { spawn: { allow: [] } }
crewline:
  harness: claude
  prompt: prompts/review.md
  args: [--model, small]
  sources: [style]
`,
];

const ENTRIES = [
  { name: 'murmur.yaml', data: manifest[0] },
  { name: 'bin/', method: 0, mode: 0o040755 },
  { name: 'bin/é.sh', data: 'echo', method: 0, mode: 0o100755 },
];
const zip = [
  zipOf(ENTRIES, { comment: 'a comment' }),
  zipOf([{ ...ENTRIES[0], streamed: true }]),
  zipOf(
    [
      { ...ENTRIES[0], zip64: 'sizes' },
      { ...ENTRIES[2], zip64: 'offset' },
    ],
    { zip64: true },
  ),
];

const origin = ['git@example.test:a/shop.git', '"https://me:pw@[::1]:8443/a/shop?x" # why'].map(
  (url) => `[core]\n\tbare = false\n[remote "origin"]\n\turl = ${url}\n`,
);

const IDS = { session_id: 's1', conversation_id: 's1' };
const PATCH = '*** Begin Patch\n*** Update File: src/a.ts\n*** Move to: b.ts\n*** End Patch';
const hook = [
  { hook_event_name: 'SessionStart', source: 'clear', cwd: 'shop' },
  { hook_event_name: 'UserPromptSubmit', prompt: 'Héllo', agent_id: 'a1' },
  { hook_event_name: 'PreToolUse', tool_name: 'Edit', tool_input: { file_path: 'src/a.ts' } },
  { hook_event_name: 'PreToolUse', tool_name: 'apply_patch', tool_input: { command: PATCH } },
  { hook_event_name: 'PreToolUse', tool_name: 'apply_patch', tool_input: { command: ['apply_patch', PATCH] } },
  { hook_event_name: 'Notification', notification_type: 'ToolPermission' },
  { hook_event_name: 'stop', status: 'completed', workspace_roots: ['shop'] },
].map((payload) => json({ ...IDS, ...payload }));

const request = [
  {
    send: { to: ['bo'], body: 'hi', kind: 'todo', priority: 'low', labels: ['x'], context: { a: [1] }, expires: '1h' },
  },
  { createTask: { target: '@qa', title: 'Test', priority: 'urgent', after: ['t1'], allowEmpty: true } },
  { reserve: { patterns: ['src/**'], shared: true, ttl: '1h', wait: 2 } },
  {
    importMail: {
      aliases: [{ handle: 'bo', alias: 'bo' }],
      messages: [{ file: 'x', copies: [{ session: null, handle: 'bo', box: 'inbox', readAt: null }] }],
    },
  },
].map(json);

const REFUSAL = '{"error":{"code":"unknown_target","message":"No such agent.","details":{}}}';
const response = [
  'HTTP/1.1 200 OK\r\nContent-Length: 14\r\nConnection: close\r\n\r\n{"position":7}',
  'HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2;x=y\r\n{"\r\nC\r\nposition":7}\r\n0\r\nA: b\r\n\r\n',
  'HTTP/1.0 200 OK\r\n\r\n{"position":7}',
];

const events = [
  ': open\n\nid: 1\ndata: {"position":1,"type":"message_sent","subject":"é"}\n\n: alive\n\nid: 2\ndata: {"position":2}\n\n',
];

const config = [
  json({
    projectDefault: 'on',
    projects: { 'example.test/shop': 'off' },
    wakeBudget: { perTenMinutes: 3, withoutPerson: 0 },
    editGuard: 'deny',
    notify: 'bell',
    daemon: { listen: 'localhost:7000', insecureHttp: true, rateLimit: 50, retention: '90d' },
  }),
];

const logins = [
  json({
    logins: [
      { url: 'https://bus.example.test/a', token: 'abc', ca: 'PEM', projects: [{ name: 'shop', key: null }] },
      { url: 'http://[::1]:7000', token: 'def', projects: [{ name: 'web', key: 'example.test/web' }] },
    ],
  }),
];

/** `maxBytes` is the parser's limit, where it has one. `refused` are well formed, and yet give no value. */
export const CORPUS = {
  message: { samples: message, maxBytes: 10 * MIB },
  note: { samples: note, maxBytes: 4 * MIB },
  roster: { samples: roster, maxBytes: 256 * KIB },
  lock: { samples: lock, maxBytes: 256 * KIB },
  manifest: { samples: manifest, maxBytes: 256 * KIB },
  zip: { samples: zip, maxBytes: MIB },
  capsule: { samples: zip, maxBytes: MIB },
  pattern: {
    samples: ['src/auth', 'src/**/*.{ts,tsx}', '{a/{b,c},**}/[!a-f]?.md', 'app/\\[id\\]/é*'],
    maxBytes: 1000,
  },
  duration: { samples: ['90s', '1h30m', '0', '1.5 d', '500ms'], maxBytes: 128 * KIB },
  target: { samples: ['ada', 'api', 'web:café'], maxBytes: 600 },
  origin: { samples: origin, maxBytes: MIB },
  hook: { samples: hook, maxBytes: 16 * MIB },
  request: { samples: request, maxBytes: MIB },
  response: {
    samples: response,
    refused: [`HTTP/1.1 404 Not Found\r\n\r\n${REFUSAL}`, `HTTP/1.1 429 Slow\r\nRetry-After: 3600\r\n\r\n${REFUSAL}`],
    maxBytes: MIB,
  },
  events: { samples: events, refused: [`event: error\ndata: ${REFUSAL}\n\n`], maxBytes: MIB },
  config: { samples: config, maxBytes: MIB },
  logins: { samples: logins, maxBytes: MIB },
};
