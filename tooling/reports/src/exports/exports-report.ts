import ts from 'typescript';
import type { Compiled } from '../compile.ts';
import { code, page } from '../pages/markdown.ts';
import type { PublicPackage } from './public-packages.ts';
import { signatureOf, targetOf } from './signature.ts';

const byName = (one: ts.Symbol, other: ts.Symbol): number => one.name.localeCompare(other.name, 'en');

/** What each entry exports, and the declarations of those and of whatever else in the package they mention. */
export function exportsReport({ checker, sourceOf }: Compiled, { name, folder, entries }: PublicPackage): string {
  const exported = new Set<ts.Symbol>();
  const lists = entries.flatMap(({ specifier, types }) => {
    const entry = checker.getSymbolAtLocation(sourceOf(types));
    if (!entry) throw new Error(`${types} is not a module.`);
    const names = [...checker.getExportsOfModule(entry)].sort(byName).map((symbol) => {
      const target = targetOf(checker, symbol);
      exported.add(target);
      const isValue =
        target.flags & ts.SymbolFlags.Value && !symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
      return `${isValue ? '' : 'type '}${target.name === symbol.name ? '' : `${target.name} as `}${symbol.name}`;
    });
    return [`## Exports of ${code(specifier)}`, block([`export { ${names.join(', ')} };`])];
  });

  const isOwn = (node: ts.Node): boolean => node.getSourceFile().fileName.startsWith(`${folder}/dist/`);
  const texts = new Map<ts.Symbol, string>();
  // A set's iteration takes in what is added meanwhile.
  const reached = new Set(exported);
  for (const symbol of reached) {
    const signatures = (symbol.declarations ?? []).filter(isTopLevel).map((node) => signatureOf(checker, node));
    texts.set(symbol, signatures.map(({ text }) => text).join('\n'));
    for (const mentioned of signatures.flatMap(({ mentions }) => mentions))
      if (mentioned.declarations?.some((node) => isTopLevel(node) && isOwn(node))) reached.add(mentioned);
  }

  const section = (title: string, symbols: ts.Symbol[]): string[] =>
    symbols.length > 0 ? [`## ${title}`, block(symbols.sort(byName).map((symbol) => texts.get(symbol) ?? ''))] : [];
  return page(name, "the package's built declarations", [
    ...lists,
    ...section('Signatures', [...exported]),
    ...section(
      'Mentioned, but not exported',
      [...reached].filter((symbol) => !exported.has(symbol)),
    ),
  ]);
}

function isTopLevel(node: ts.Node): boolean {
  return !ts.isSourceFile(node) && (ts.isVariableDeclaration(node) || ts.isSourceFile(node.parent));
}

function block(declarations: string[]): string {
  return `\`\`\`ts\n${declarations.join('\n\n')}\n\`\`\``;
}
