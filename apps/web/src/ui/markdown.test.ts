import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import Rendered from './markdown.tsx';

const htmlOf = (text) => renderToStaticMarkup(createElement(Rendered, { text }));

test.for([
  '[//]: # (secret)',
  '[a]: https://a.test "secret"\n\n[words][a]',
  '[words][secret]\n\n> [secret]: https://a.test',
  '[^1]: secret',
  '[words](https://a.test "secret")',
  '![words](https://a.test "secret")',
  '```sh secret\nls\n```',
  '```a-secret-of-many-words\nls\n```',
  '| a |\n| - |\n| b | secret |',
  '<!-- secret -->',
])('no words are dropped from %j', (text) => {
  expect(htmlOf(text).replace(/<[^>]*>/g, '')).toContain('secret');
});

test('a character reference makes no control or direction character', () => {
  expect(htmlOf('a&#x202e;b ![c&#x202e;d](e)')).toMatch(/a\\u202eb .*c\\u202ed/);
});

test('numbers and tildes stay as they were written, and the rest is still Markdown', () => {
  expect(htmlOf('1. a\n7. b')).toContain('<li value="7">b');
  expect(htmlOf('~a~ ~~b~~ **c**')).toContain('~a~ <del>b</del> <strong>c</strong>');
  expect(htmlOf('| a |\n| - |\n| b |\n\n```sh\nls\n```')).toMatch(/<td>b<\/td>[^]*">ls\n<\/code>/);
});
