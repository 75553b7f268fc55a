import path from 'node:path';
import ts from 'typescript';
import { compile } from '../compile.ts';
import { ROOT } from '../../../lint/workspace.mjs';

export interface Field {
  name: string;
  /** Empty if it has none. */
  comment: string;
  /** From a `@defaultValue` tag. */
  defaultValue: string | undefined;
  type: string;
  fields: () => Field[];
}

/** The fields of an interface or a constant. Descriptions stand in comments, which cost nothing at run time. */
export function declaredFields(file: string, name: string): Field[] {
  const absolute = path.join(ROOT, file);
  const { checker, sourceOf } = compile([absolute]);
  const symbol = checker.resolveName(name, sourceOf(absolute), ts.SymbolFlags.Type | ts.SymbolFlags.Value, true);
  const [declaration] = symbol?.declarations ?? [];
  if (!declaration) throw new Error(`${file} does not declare ${name}.`);

  const fieldsOf = (owner: ts.Type): Field[] =>
    owner.getProperties().map((field) => {
      const type = checker.getTypeOfSymbol(field).getNonNullableType();
      const tag = field.getJsDocTags().find((found) => found.name === 'defaultValue');
      return {
        name: field.name,
        comment: ts.displayPartsToString(field.getDocumentationComment(checker)),
        defaultValue: tag && ts.displayPartsToString(tag.text),
        type: checker.typeToString(type),
        fields: () => (type.flags & ts.TypeFlags.Object ? fieldsOf(type) : []),
      };
    });
  return fieldsOf(checker.getTypeAtLocation(declaration));
}

export function requireComment({ name, comment }: Field): string {
  if (comment === '') throw new Error(`${name} has no description. Put a /** comment */ above its declaration.`);
  return comment;
}
