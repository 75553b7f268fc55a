import ts from 'typescript';

export interface Compiled {
  checker: ts.TypeChecker;
  sourceOf: (file: string) => ts.SourceFile;
}

/** Loads these files and what they import, to be asked about their types. */
export function compile(files: string[]): Compiled {
  const program = ts.createProgram(files, {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2024.d.ts'],
    // Node's types are only ever mentioned by name, and take seconds to load.
    types: [],
  });
  return {
    checker: program.getTypeChecker(),
    sourceOf(file) {
      const source = program.getSourceFile(file);
      if (!source) throw new Error(`${file} does not exist. If it is a built file, run: npm run build`);
      return source;
    },
  };
}
