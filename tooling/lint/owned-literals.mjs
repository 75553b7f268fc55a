import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { OWNED_LITERALS } from './architecture.mjs';
import { ROOT } from './workspace.mjs';

const TEXT_NODE = ':matches(Literal, TemplateElement, JSXText)';

/**
 * ESLint configs that refuse each owned literal outside its owner, in strings, templates, patterns and JSX.
 * @returns {import('eslint').Linter.Config[]}
 */
export function ownedLiteralConfigs() {
  const restrictions = OWNED_LITERALS.flatMap((literal) => {
    const { owner, description } = literal;
    const text = 'text' in literal ? literal.text : readConstant(owner, literal.constant);
    if (text === undefined) return [];
    return [{ owner, selector: selectorFor(text), message: `${description} belongs to ${owner}. Call that package.` }];
  });

  /** @param {string} [folder] */
  function rulesIn(folder) {
    const foreign = restrictions.filter(({ owner }) => owner !== folder);
    const options = foreign.map(({ selector, message }) => ({ selector, message }));
    // A severity without options would keep the options of the config before it.
    /** @type {import('eslint').Linter.RuleEntry} */
    const entry = options.length > 0 ? ['error', ...options] : 'off';
    return { 'no-restricted-syntax': entry };
  }

  return [
    { ignores: ['tooling/lint/architecture.mjs', 'tooling/lint/*.test.ts'], rules: rulesIn() },
    ...restrictions.map(({ owner }) => ({ files: [`${owner}/**`], rules: rulesIn(owner) })),
  ];
}

/** @param {string} text */
function selectorFor(text) {
  // A pattern may escape any punctuation, as in `\-`.
  const pattern = `/${text.replace(/\W/g, (mark) => `\\\\?\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)}/`;
  return ['value', 'value.cooked', 'regex.pattern'].map((field) => `${TEXT_NODE}[${field}=${pattern}]`).join(', ');
}

/**
 * Undefined only while the owner has no source: a renamed constant must not switch its rule off unnoticed.
 * @param {string} owner
 * @param {string} constant
 */
function readConstant(owner, constant) {
  const source = path.join(ROOT, owner, 'src');
  if (!existsSync(source)) return undefined;
  const declaration = new RegExp(`const ${constant}\\b[^=]*=\\s*['"]([^'"]+)['"]`);
  for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.ts') || file.endsWith('.test.ts')) continue;
    const value = declaration.exec(readFileSync(path.join(source, file), 'utf8'))?.[1];
    if (value) return value;
  }
  throw new Error(
    `${owner}/src declares no string constant ${constant}. Declare it, or rename it in tooling/lint/architecture.mjs.`,
  );
}
