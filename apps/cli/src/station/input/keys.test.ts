import { expect, test } from 'vitest';
import { KeyReader } from './keys.ts';

function keysOf(...chunks) {
  const reader = new KeyReader();
  return chunks.flatMap((chunk) => reader.read(chunk)).map(({ key, kind }) => (kind === 'named' ? `<${key}>` : key));
}

test('keys that come together are told apart, and an unknown sequence is no key', () => {
  expect(keysOf('a👍\x1b[A\x1bOB\x1b[1;5C\x1b[3~\x7f\x1b[31m\x1b[15~\x1b[[A\x1b[<0;1;1m\x05\x1bq\r\x1b').join('')).toBe(
    'a👍<up><down><right><delete><backspace><ctrl-e><esc>q<enter><esc>',
  );
});

test('a paste is one text however it arrives', () => {
  const sent = '\x1b[200~q\r\n\x1b[31m\x03\r\x1b[201~j';
  for (let cut = 2; cut < sent.length; cut++)
    expect(keysOf(sent.slice(0, cut), sent.slice(cut))).toEqual(['q\n\x1b[31m\x03\n', 'j']);
});
