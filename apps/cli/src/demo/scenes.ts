import { styled } from '../output/view.ts';
import { agentTable } from '../views/agents.ts';
import { planScene } from './plan-scene.ts';
import type { Scene, Stage } from './stage.ts';

export const scenes: Scene[] = [
  planScene,
  {
    title: 'Agents that you open yourself connect over MCP',
    async play(stage: Stage) {
      await Promise.all([stage.connect('ada'), stage.connect('bo')]);
      const { agents } = await stage.operator.agents({});
      await stage.print(agentTable(agents));
      stage.expect(agents.filter(({ presence }) => presence === 'online').length === 2, 'two agents are not online');
    },
  },
  {
    title: 'ada asks, and has the answer in the same call',
    async play(stage: Stage) {
      const question = { to: ['bo'], body: 'Which port does the API use?', kind: 'question', wait: 'reply' };
      const answer = async (): Promise<void> => {
        const mail = await stage.call('bo', 'inbox', { wait: 30 }, /Which port/);
        await stage.call('bo', 'reply', { id: /Message (\w+)/.exec(mail)?.[1], body: 'Port 8080.' }, /Sent/);
      };
      await Promise.all([stage.call('ada', 'send', question, /Port 8080/), answer()]);
    },
  },
  {
    title: 'A mistyped recipient is refused, and nothing is stored',
    async play(stage: Stage) {
      await stage.call(
        'ada',
        'send',
        { to: ['boo'], body: 'Are the tests green?' },
        /unknown_target.*Did you mean bo\?/,
      );
      const { messages } = await stage.operator.search({ query: 'green' });
      stage.expect(messages.length === 0, 'the refused message was stored');
    },
  },
  {
    title: 'ada hands over a task, and is kept out of the files while bo works on it',
    async play(stage: Stage) {
      const made = await stage.call('ada', 'task', { action: 'create', to: 'bo', title: 'Rework the login' }, /ready/);
      const id = /\bt\d+/.exec(made)?.[0] ?? '';
      await stage.call('bo', 'inbox', {}, /: Rework the login/);
      await stage.call('bo', 'task', { action: 'claim' }, /: claimed/);
      await stage.call('bo', 'reserve', { patterns: ['src/auth/login.*'], reason: `Task ${id}` }, /Reserved/);
      await stage.call('ada', 'reserve', { patterns: ['src/**/*.ts'] }, /^reserved:[^]*bo holds/);
      await stage.call(
        'bo',
        'task',
        { action: 'update', id, status: 'completed', note: 'It uses tokens now.' },
        /: completed/,
      );
      await stage.call('bo', 'reserve', { action: 'list' }, /No reservations/);
      await stage.call('ada', 'inbox', {}, /It uses tokens now/);
    },
  },
  {
    title: 'The daemon is killed, and no mail is lost',
    async play(stage: Stage) {
      await stage.call('ada', 'send', { to: ['bo'], body: 'The migration is merged.' }, /Sent/);
      const { pid } = await stage.operator.daemon.status();
      stage.expect(pid !== null, 'the daemon is not running');
      process.kill(pid, 'SIGKILL');
      await stage.print(['  ', styled('red', `kill -9 ${pid}`)]);

      await stage.call('bo', 'inbox', {}, /The migration is merged\.[^]*No more unread/);
      const next = await stage.operator.daemon.status();
      stage.expect(next.pid !== pid, 'the daemon survived');
      await stage.print(`  bo's call started a new daemon (pid ${String(next.pid)}), and the message was there.`);
    },
  },
];
