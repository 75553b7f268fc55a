import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { listCommands, UNKNOWN } from './index.ts';

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'shell-')));
fs.mkdirSync(path.join(folder, 'sub'));
for (const name of ['a.js', 'b.js', 'sub/c.js']) fs.writeFileSync(path.join(folder, name), '');
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** Each run of `x`, as its folders and then its arguments. */
const runsOfX = (line) =>
  listCommands(line, { folder, variables: { HOME: folder } })
    .filter(({ program }) => program === 'x')
    .map(({ folders, args }) => {
      const where = folders.map((each) => path.relative(folder, each) || '.');
      return `${where.join('|')}: ${args.join(',').replaceAll(UNKNOWN, '?')}`;
    });

test.each([
  ['x 1 && x 2 || x 3; x 4 | x 5 & x 6', ['.: 1', '.: 2', '.: 3', '.: 4', '.: 5', '.: 6']],
  [`/usr/bin/x "a b" 'c' d\\ e $'f\\tg' ""`, ['.: a b,c,d e,f\tg,']],
  ['echo "x 1" # x 2', []],
  ["cat <<'END'\nx 1\n$(x 2)\nEND", []],
  ['cat <<END\nx 1\n$(x 2)\nEND', ['.: 2']],
  ['echo "$(x 1)" `x 2` <(x 3)', ['.: 1', '.: 2', '.: 3']],
  ['if x 1; then x 2; else x 3; fi', ['.: 1', '.: 2', '.: 3']],
  ['while read -r f; do x "$f"; done', ['.: ?']],
  ['for f in one two; do x "$f"; done', ['.: one', '.: two']],
  ['f() { x "$1"; f; }; echo', []],
  ['f() { x "$1"; f; }; f one', ['.: one']],
  ['F="a b"; x $F "$F" "${F}" ${F%b}', ['.: a,b,a b,a b,?']],
  ['f() { x "$@"; }; f "a b" c; f', ['.: a b,c', '.: ']],
  ['f() { shift; "$@"; }; f note x 1', ['.: 1']],
  [`sh -c 'x "$@"' sh 1 2`, ['.: 1,2']],
  ['F=("a b" *.js); x "${F[@]}"; F+=(c); x "${F[@]}"', ['.: a b,a.js,b.js', '.: ?']],
  ['f=a; ls | while read -r f; do x "$f"; done', ['.: ?']],
  ['cp -r . copy; cd copy; x', ['copy: ']],
  ['export F=a; (F=b); F=c true; x $F', ['.: a']],
  ['x *.js "*.js" *.none sub/{c,d}.js', ['.: a.js,b.js,*.js,*.none,sub/c.js,sub/d.js']],
  ['cd sub && x *', ['sub: c.js']],
  ['cd sub; x; cd -; x', ['sub: ', '.: ']],
  ['(cd sub; x); x', ['sub: ', '.: ']],
  ['pushd ~/sub; x; popd; x', ['sub: ', '.: ']],
  ['cd "$(pwd)/sub" && x', ['sub: ']],
  ['cd missing; x', ['missing|.: ']],
  ['cd missing || exit 1; x', ['missing: ']],
  ['mkdir new; cd new; x', ['new: ']],
  ['d=$(y); mkdir $d; cd $d; x', ['.: ']],
  ['d=try-$$; mkdir $d; cd $d; x', [`try-${UNKNOWN}: `]],
  ['test -d sub && cd sub; x', ['sub|.: ']],
  [`sh -c 'cd sub && x "$1"' sh one; x`, ['sub: one', '.: ']],
  [`bash -euo pipefail -lc "zsh -c 'x 1'"`, ['.: 1']],
  ['bash <<END\nx 1\nEND', ['.: 1']],
  ['echo x 1 | sh', ['.: 1']],
  ['bash script.sh x', []],
  ['eval "x $UNSET"', ['.: ?']],
  ['time sudo -u me env -C sub A=1 timeout -k 1 5 nice -n 2 command x 1', ['sub: 1']],
  ['command -v x', []],
  ['ls | xargs -n 1 x --', ['.: --,?']],
  ['echo a b | xargs x', ['.: a,b']],
  ['ls | xargs -I{} x {} end', ['.: ?,end']],
  ['find . -name a -exec x {} \\; -print', ['.: ?']],
  ['x 1\nx "never closed', ['.: 1', '.: never closed']],
])('%j', (line, expected) => {
  expect(runsOfX(line)).toEqual(expected);
});

test('a command has the variables and the redirections that its line gives it', () => {
  const [command] = listCommands('A=1 x >out 2>>log <in 2>&1', { folder, variables: { B: '2' } });
  expect(command.variables).toEqual({ A: '1', B: '2' });
  expect(command.outputs).toEqual([
    { file: 'out', isAppended: false },
    { file: 'log', isAppended: true },
  ]);
});

test('a line that would take too long to follow is refused', () => {
  const loops = 'for i in {1..60}; do '.repeat(5) + 'x;' + ' done;'.repeat(5);
  expect(() => runsOfX(loops)).toThrow('too intricate');
});
