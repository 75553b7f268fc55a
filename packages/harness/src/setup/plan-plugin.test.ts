import { expect, test } from 'vitest';
import { planPlugin } from './plan-plugin.ts';
import { newReceipt } from './receipts.ts';

const plan = (source, before, isRemoval = false) =>
  planPlugin(
    { format: 'plugin', path: '/plugins/crewline.js', source },
    before,
    { receipt: newReceipt(false) },
    isRemoval,
  );

const written = plan('one();\n', undefined).after;

test('a plugin is written once, replaced by a later version and deleted', () => {
  expect(written).toMatch(/^\/\/ Written by .*\none\(\);\n$/);
  expect(plan('one();\n', written)).toMatchObject({ after: written, changes: [] });
  expect(plan('two();\n', written).after).toMatch(/\ntwo\(\);\n$/);
  expect(plan('two();\n', written, true)).toMatchObject({ after: undefined, changes: [{ sign: '-' }] });
});

test('a BOM and CRLF do not make a plugin an edited one', () => {
  expect(plan('one();\n', `\uFEFF${written.replaceAll('\n', '\r\n')}`, true).after).toBeUndefined();
});

test("a plugin that was edited, or a file of the user's in its place, is never changed", () => {
  expect(() => plan('one();\n', `${written}mine();\n`)).toThrow('has been edited');
  expect(() => plan('one();\n', `${written}mine();\n`, true)).toThrow('has been edited');
  expect(() => plan('one();\n', 'mine();\n')).toThrow('was not written by Crewline');
  expect(plan('one();\n', 'mine();\n', true).after).toBe('mine();\n');
});
