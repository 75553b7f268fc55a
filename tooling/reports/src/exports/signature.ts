import ts from 'typescript';

export interface Signature {
  text: string;
  /** What the text refers to by name. */
  mentions: ts.Symbol[];
}

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const IN_FULL: ts.TypeFormatFlags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;

/** A declaration as it is published, except that zod's types give way to the data that they describe. */
export function signatureOf(checker: ts.TypeChecker, declaration: ts.Declaration): Signature {
  const mentions = symbolsIn(checker, declaration);
  if (mentions.some(isZod)) {
    const type = checker.getTypeAtLocation(declaration);
    if (ts.isTypeAliasDeclaration(declaration) && !declaration.typeParameters)
      return { text: `type ${declaration.name.text} = ${inFull(checker, type)};`, mentions: [] };
    if (ts.isVariableDeclaration(declaration))
      return { text: `declare const ${declaration.name.getText()}: ${schemasIn(checker, type)}`, mentions: [] };
  }
  const text = printer.printNode(ts.EmitHint.Unspecified, declaration, declaration.getSourceFile());
  return {
    text: ts.isVariableDeclaration(declaration) ? `declare const ${text};` : text.replace(/^export /, ''),
    mentions,
  };
}

export function targetOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function symbolsIn(checker: ts.TypeChecker, node: ts.Node): ts.Symbol[] {
  const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
  const found = symbol ? [targetOf(checker, symbol)] : [];
  node.forEachChild((child) => void found.push(...symbolsIn(checker, child)));
  return found;
}

function isZod({ declarations = [] }: ts.Symbol): boolean {
  return declarations.some((node) => node.getSourceFile().fileName.includes('/node_modules/zod/'));
}

function inFull(checker: ts.TypeChecker, type: ts.Type): string {
  return checker.typeToString(type, undefined, IN_FULL);
}

/** One schema by what it parses to. A table of them takes thousands of lines, which OpenAPI pins already. */
function schemasIn(checker: ts.TypeChecker, type: ts.Type): string {
  const output = type.getProperty('_output');
  if (output) return `z.${type.symbol.name}<${inFull(checker, checker.getTypeOfSymbol(output))}>;`;
  return `${outline(checker, type)}; // The fields of these schemas are in docs/reference/openapi.json.`;
}

function outline(checker: ts.TypeChecker, type: ts.Type): string {
  if (type.getProperty('_output')) return `z.${type.symbol.name}`;
  if (!(type.flags & ts.TypeFlags.Object)) return inFull(checker, type);
  const fields = type
    .getProperties()
    .map((field) => `${field.name}: ${outline(checker, checker.getTypeOfSymbol(field))}`);
  return `{ ${fields.join('; ')} }`;
}
