import { describe, expect, it } from 'vitest';
import { memoryRegistry, PEER, rosterOf } from '../../test/fixtures.ts';
import { admitRoster, callerOverflowFix, callerOverflowWarning } from '../index.ts';

function overflowsWith(lifecycle, callers) {
  const registry = memoryRegistry({ peer: PEER, hub: `${PEER}lifecycle: { ${lifecycle} }` });
  const rules = callers.map((caller) => [caller, 'hub', 'hub']);
  return admitRoster(rosterOf('*x=peer y=peer z=peer hub', rules), registry).callerOverflows();
}

describe('caller overflows', () => {
  it('counts each caller once, and lists them in roster order', () => {
    expect(overflowsWith('task_acceptance: queue', ['z', 'x', 'z'])).toEqual([]);
    expect(overflowsWith('task_acceptance: queue', ['z', 'x', 'y'])).toEqual([
      {
        member: 'hub',
        capsule: 'hub',
        version: '0.1.0',
        callers: ['x', 'y', 'z'],
        taskAcceptance: 'queue',
        queueDepth: 1,
        holds: 2,
        sufficientQueueDepth: 2,
      },
    ]);
  });

  it('says nothing of a member that nobody calls', () => {
    expect(overflowsWith('task_acceptance: none', [])).toEqual([]);
  });

  const QUEUE = 'lifecycle.task_acceptance: queue and lifecycle.queue_depth: 1';
  it.each([
    ['task_acceptance: queue', 'xyz', '3 callers (x, y, z)', 'while it is full', 'lifecycle.queue_depth: 2'],
    ['task_acceptance: queue, queue_depth: 0', 'x', '1 caller (x)', 'every call', 'lifecycle.queue_depth: 1'],
    ['queue_depth: 9', 'xy', '2 callers (x, y)', 'while it is busy', QUEUE],
    ['task_acceptance: none', 'x', 'task_acceptance: none', 'every call', QUEUE],
  ])('explains { %s }', (lifecycle, callers, cause, consequence, remedy) => {
    const [overflow] = overflowsWith(lifecycle, [...callers]);
    const [warning, fix] = [callerOverflowWarning(overflow), callerOverflowFix(overflow)];
    expect(warning).toMatch(/^warning\[W-ROS-001\]: roster\.yaml .* docs\/crews\.md#w-ros-001$/);
    for (const part of [cause, consequence, `Set ${remedy} in`]) expect(warning).toContain(part);
    for (const part of ['hub@0.1.0', `set ${remedy} in`, 'fewer callers', 'W-ROS-001']) expect(fix).toContain(part);
  });
});
