// The rules that need the whole import graph. Those that one file can break are ESLint's, so that editors show them.
import path from 'node:path';
import { ZOD_FREE_ENTRY } from './architecture.mjs';
import { exportedEntry, memberImportedBy } from './workspace.mjs';

const SOURCE_CONDITION = '@crewline/source';

/** @param {string} specifier */
function sourceFileOf(specifier) {
  const member = memberImportedBy(specifier);
  const file = member && exportedEntry(member, specifier)?.[SOURCE_CONDITION];
  if (!member || !file) throw new Error(`No package exports ${specifier}. Update tooling/lint/architecture.mjs.`);
  return path.posix.join(member.folder, file);
}

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    {
      name: 'no-cycle',
      comment: 'Move what these modules share into a module of its own.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'wire-loads-no-zod',
      comment: `Every command loads ${ZOD_FREE_ENTRY}. Reach schemas from there only with "import type".`,
      severity: 'error',
      from: { path: `^${sourceFileOf(ZOD_FREE_ENTRY)}$` },
      to: { path: '(^|node_modules/)zod(/|$)', reachable: true },
    },
  ],
  options: {
    // The graph is what loads at run time: the compiler erases `import type` first.
    tsPreCompilationDeps: false,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages|tooling)/[^/]+/dist/' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: [SOURCE_CONDITION, 'node', 'import', 'require', 'default'],
    },
  },
};
