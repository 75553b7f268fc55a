// ESLint's `no-restricted-imports` sees neither `import()` nor `require()`, and rules that resolve an import first
// pass over a package that is not installed. These rules judge the specifier as written, in every form of import.

/** @import { Rule, Scope } from 'eslint' */

/**
 * @typedef {object} Import
 * @property {string} file The absolute path of the importing file.
 * @property {string} specifier
 * @property {boolean} dynamic It is an `import()` call.
 */

/**
 * @param {(found: Import) => string | undefined} objectionTo Says what is wrong with an import, if anything.
 * @returns {Rule.RuleModule}
 */
export function importRule(objectionTo) {
  return {
    meta: { type: 'problem', schema: [] },
    create(context) {
      /** @param {Rule.Node} node */
      function check(node) {
        const specifier = knownTextOf(node);
        if (!specifier) return;
        const dynamic = node.parent?.type === 'ImportExpression';
        const message = objectionTo({ file: context.filename, specifier, dynamic });
        if (message) context.report({ node, message });
      }

      return {
        ':matches(ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration) > .source': check,
        ':matches(ImportExpression, TSImportType) > .source': check,
        'TSExternalModuleReference > .expression': check,
        CallExpression(node) {
          const [first] = node.arguments;
          if (first && isRequire(node.callee, context.sourceCode.getScope(node))) {
            check(/** @type {Rule.Node} */ (first));
          }
        },
      };
    },
  };
}

/**
 * Of a template, only the text before its first placeholder is known.
 * @param {Rule.Node} node
 */
function knownTextOf(node) {
  if (node.type === 'TemplateLiteral') return node.quasis[0]?.value.cooked;
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

/** @typedef {Extract<Rule.Node, { type: 'CallExpression' }>['callee']} Callee */

/**
 * @param {Callee} callee
 * @param {Scope.Scope} scope
 */
function isRequire(callee, scope) {
  if (callee.type !== 'Identifier') return isCreateRequireCall(callee);
  if (callee.name === 'require') return true;
  const definition = scope.references.find((reference) => reference.identifier === callee)?.resolved?.defs[0];
  return definition?.type === 'Variable' && isCreateRequireCall(definition.node.init);
}

/** @param {Callee | null | undefined} node */
function isCreateRequireCall(node) {
  if (node?.type !== 'CallExpression') return false;
  const name = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  return name.type === 'Identifier' && name.name === 'createRequire';
}
