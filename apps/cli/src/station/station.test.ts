import { BusError } from '@crewline/protocol/wire';
import { expect, test, vi } from 'vitest';
import { Station } from './station.ts';

test('text that may have been stored is sent again under the same key', async () => {
  const station = new Station({ terminal: { redraw: vi.fn() } });
  const send = vi
    .fn()
    .mockRejectedValueOnce(new BusError('daemon_unresponsive', 'No answer.', { key: 'first' }))
    .mockRejectedValueOnce(new BusError('daemon_not_running', 'None runs.'))
    .mockResolvedValue('sent');
  const sent = station.askUntilAccepted({ label: 'To ada:', text: 'Hello' }, send);
  station.press(Array.from({ length: 3 }, () => ({ key: 'enter', kind: 'named' })));
  expect(await sent).toBe('sent');
  expect(send.mock.calls.map(([, { key }]) => key)).toEqual([undefined, 'first', 'first']);
});
