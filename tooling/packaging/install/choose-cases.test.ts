import { expect, test } from 'vitest';
import { chooseCases } from './choose-cases.mjs';

const choose = (words, runningNode) =>
  chooseCases(words, ['tarball', 'git'], runningNode).map(
    ({ route, npm, node, nextNode }) => `${route} npm${npm} ${node}>${nextNode}`,
  );

test('with no words, every route runs under every npm, on the running Node where that can run it', () => {
  expect(choose([], 20)).toEqual([
    'tarball npm10 20>24',
    'tarball npm11 20>24',
    'tarball npm12 24>20',
    'git npm10 20>24',
    'git npm11 20>24',
    'git npm12 24>20',
  ]);
  expect(choose(['git', 'npm12'], 26)).toEqual(['git npm12 26>20']);
});

test('words choose the route, the npm and the Node', () => {
  expect(choose(['node22', 'git', 'npm12', 'node20', 'node26'], 24)).toEqual(['git npm12 22>20', 'git npm12 26>20']);
});

test('words that would run nothing are refused', () => {
  expect(() => choose(['npm12', 'node20'], 20)).toThrow('npm 12 needs Node 22');
  expect(() => choose(['tarballs'], 20)).toThrow('There is no "tarballs". Name any of tarball, git, npm10');
});
