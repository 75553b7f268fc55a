import { describe, expect, it } from 'vitest';
import {
  LEGACY_DEFAULT_VAULT as LEGACY,
  shouldProcess,
  shouldProcessFrontmatterCommand,
  shouldProcessResult,
  validateVaultName,
  VaultNameError,
} from './index.ts';

const ALL = [LEGACY, 'lab', 'shop'];

describe('the vaults that take a command', () => {
  it.each([
    [undefined, [LEGACY], ALL, ALL],
    [null, [LEGACY], ALL, ALL],
    ['', [LEGACY], ALL, []],
    ['lab', ['lab'], ['lab'], ['lab']],
    [LEGACY, [LEGACY], [LEGACY], [LEGACY]],
    ['Lab', [], [], []],
    [' lab', [], [], []],
    [0, [], [], ALL],
    [false, [], [], ALL],
    [['lab'], [], [], ALL],
    [{}, [], [], ALL],
  ])('for the target %j', (targetVault, create, edit, result) => {
    expect(ALL.filter((name) => shouldProcess({ targetVault }, name))).toEqual(create);
    expect(ALL.filter((name) => shouldProcessFrontmatterCommand(targetVault, name))).toEqual(edit);
    expect(ALL.filter((name) => shouldProcessResult({ frontmatter: { target_vault: targetVault } }, name))).toEqual(
      result,
    );
  });

  it.each([{}, { frontmatter: null }, { frontmatter: {} }])('are all of them for the result %j', (result) => {
    expect(ALL.filter((name) => shouldProcessResult(result, name))).toEqual(ALL);
  });
});

describe('validateVaultName', () => {
  it.each(['x', 'lab-2', 'x--', LEGACY])('accepts %j', (name) => {
    expect(() => validateVaultName(name)).not.toThrow();
  });

  it.each([
    ['', 'has no name'],
    [undefined, 'has no name'],
    ['9lives', 'does not start with a letter'],
    ['-lab', 'does not start with a letter'],
    ['Lab', 'holds "L"'],
    ['my_lab', 'holds "_"'],
    ['café', 'holds "é"'],
    ['lab\n', 'holds "\\n"'],
  ])('refuses %j', (name, cause) => {
    expect(() => validateVaultName(name)).toThrow(VaultNameError);
    expect(() => validateVaultName(name)).toThrow(
      expect.objectContaining({ code: 'invalid_vault_name', message: expect.stringContaining(cause) }),
    );
  });
});
