import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createScratchWorkspace } from './scratch-workspace.ts';
import { ROOT } from './workspace.mjs';

function checkBoundaries(files: Record<string, string>) {
  const workspace = createScratchWorkspace(files);
  onTestFinished(workspace.remove);
  workspace.link('packages/protocol/node_modules/zod', path.join(ROOT, 'packages/protocol/node_modules/zod'));
  workspace.link('packages/protocol/node_modules/@crewline/format', path.join(workspace.root, 'packages/format'));
  return spawnSync('npm', ['run', 'boundaries'], { cwd: workspace.root, encoding: 'utf8' });
}

test('cycles fail, and so does zod behind the wire entry, even through another package', () => {
  const { status, stdout } = checkBoundaries({
    'packages/bus/src/static-a.ts': "import './static-b.ts';",
    'packages/bus/src/static-b.ts': "export * from './static-a.ts';",
    'apps/cli/src/dynamic-a.ts': "await import('./dynamic-b.tsx');",
    'apps/cli/src/dynamic-b.tsx': "import { a } from './dynamic-a.ts'; export const b = <p>{a}</p>;",
    'tooling/required-a.cjs': "require('./required-b.cjs');",
    'tooling/required-b.cjs': "require('./required-a.cjs');",
    'packages/protocol/src/wire.ts': "export * from './routes.ts';",
    'packages/protocol/src/routes.ts': "import { type Header } from '@crewline/format';",
    'packages/format/src/index.ts': "import '../../protocol/src/schemas.ts';",
    'packages/protocol/src/schemas.ts': "import * as z from 'zod'; export const name = z.string();",
  });

  expect(stdout).toContain('no-cycle: packages/bus/src/static-');
  expect(stdout).toContain('no-cycle: apps/cli/src/dynamic-');
  expect(stdout).toContain('no-cycle: tooling/required-');
  expect(stdout).toContain('wire-loads-no-zod: packages/protocol/src/wire.ts');
  expect(status).not.toBe(0);
});

test('imports that point one way pass, and so do types from zod behind the wire entry', () => {
  const { status, stdout } = checkBoundaries({
    'packages/bus/src/a.ts': "import './b.ts';",
    'packages/bus/src/b.ts': 'export const b = 1;',
    'packages/protocol/src/wire.ts': "import type * as z from 'zod'; export type { Name } from './schemas.ts';",
    'packages/protocol/src/schemas.ts': "import * as z from 'zod'; export type Name = string; z.string();",
  });

  expect(stdout).toContain('no dependency violations');
  expect(status).toBe(0);
});
