import { LIMITS } from '@crewline/protocol/wire';
import { describe, expect, test } from 'vitest';
import { readPlan } from './read-plan.ts';

const PLAN = `---
owner: maya
---
# Checkout

Prices are in cents.

<!-- - [ ] Not yet -->

## Back end

- [x] Choose a database
- [ ] Design the \`orders\` table
  Use UUIDs.

  \`\`\`yaml
  to: nobody
  - [ ] not an item
  \`\`\`
  priority: urgent
- [ ] Add tax, fees and totals
  after: 1, design the orders table
  to: @dev

## Front end

- [ ] Show the café's cart
  - **After:** Add tax, fees and totals, #2
`;

/** Each title with the titles that it comes after. */
function orderOf(text, shorten = (title) => title) {
  const { items } = readPlan(text);
  return Object.fromEntries(
    items.map(({ title, after }) => [shorten(title), after.map((index) => shorten(items[index].title)).join(' ')]),
  );
}

describe('a checklist', () => {
  test('gives a task for each item, with its text and its keys', () => {
    const { items, context, warnings } = readPlan(PLAN);
    expect(items).toMatchObject([
      { line: 12, title: 'Choose a database', done: true, section: 'Back end' },
      { line: 13, done: false, priority: 'urgent', target: undefined, after: [] },
      { title: 'Add tax, fees and totals', body: '', target: '@dev', after: [0, 1] },
      { section: 'Front end', body: '', after: [1, 2] },
    ]);
    expect(items[1].body).toBe('Use UUIDs.\n\n```yaml\nto: nobody\n- [ ] not an item\n```');
    expect(context).toBe('# Checkout\n\nPrices are in cents.\n\n## Back end\n\n## Front end');
    expect(warnings).toEqual([]);
  });

  test.each([
    ['a BOM and CRLF', `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`],
    ['spaces at the ends of lines', PLAN.replace(/(cents\.|UUIDs\.|dev|---)$/gm, '$1 ')],
    ['CR alone', PLAN.replaceAll('\n', '\r')],
    ['other bullets and a capital X', PLAN.replace(/^- \[/gm, '* [').replace('[x]', '[X]')],
    ['keys and names in capitals', PLAN.replace('after: 1, design the orders', 'AFTER : 1,DESIGN  THE ORDERS')],
    ['keys that are indented further, or not at all', PLAN.replace('  to: @', '\t\tto: @').replace('  after', 'after')],
    ['no-break spaces', PLAN.replace('- [ ] Add', '-\u00A0[\u00A0]\u00A0Add').replace('  after', '\u00A0\u00A0after')],
  ])('reads the same with %s', (_, text) => {
    expect(readPlan(text)).toEqual(readPlan(PLAN));
  });

  test('is not taken for frontmatter when it stands between two rules', () => {
    expect(orderOf('---\n- [ ] A\n\n---\n- [ ] B')).toEqual({ A: '', B: '' });
  });

  test('warns of a key that a formatter has joined to the title', () => {
    expect(readPlan('- [ ] A\n- [ ] B after: A').warnings).toEqual([
      expect.stringMatching(/^Line 2: "after:" is part/),
    ]);
  });

  test('is counted by the numbers that it shows', () => {
    expect(orderOf('- [ ] Z\n\n3. [ ] A\n5. [ ] B\n6. [ ] C\n   after: 5').C).toBe('B');
    expect(orderOf('1. [ ] A\n1. [ ] B\n1. [ ] C\n   after: 2').C).toBe('B');
  });

  test('makes nested items the parts of their parent, whose keys they share', () => {
    const text = '- [ ] A\n- [ ] B\n  after: A\n  to: bo\n  - [ ] B1\n  - [ ] B2\n    to: cy\n  - [ ] C\n    after: B';
    expect(orderOf(text)).toEqual({ A: '', B: 'A B1 B2', B1: 'A', B2: 'A', C: 'A B' });
    expect(readPlan(text).items.map(({ target }) => target)).toEqual([undefined, 'bo', 'bo', 'cy', 'bo']);
  });

  test('keeps the whole of a title that is too long in the body', () => {
    const title = 'word '.repeat(300).trim();
    const [item] = readPlan(`- [ ] ${title}`).items;
    expect(item.title.length).toBeLessThanOrEqual(LIMITS.subjectLength);
    expect(item.body).toBe(title);
  });
});

test('a file with no checklist has a task for each second-level heading', () => {
  const { items, context } = readPlan(
    '# Plan\n\nIntro.\n\n## 1. Schema\n\nText.\n\n### Detail\n\n## 2. API\nAfter: schema\n\n# Notes\nEnd.',
  );
  expect(items).toMatchObject([
    { line: 5, title: '1. Schema', body: 'Text.\n\n### Detail' },
    { title: '2. API', body: '', after: [0] },
  ]);
  expect(context).toBe('# Plan\n\nIntro.\n\n# Notes\nEnd.');
});

test.each([
  [
    '- [ ] Write the API\n- [ ] B\n  after: the api',
    /^Line 3: No item is called "the api". Did you mean "Write the API"/,
  ],
  ['- [ ] A\n  after: 7', /^Line 2: No item is called "7"/],
  ['- [ ] A\n- [ ] a\n- [ ] B\n  after: A', /^Line 4: "A" could mean the items on lines 1, 2/],
  ['1. [ ] A\n\n## Next\n\n1. [ ] B\n2. [ ] C\n   after: 1', /^Line 7: "1" could mean the items on lines 1, 5/],
  ['- [ ] A\n  after:\n  - B', /^Line 2: "after:" has no value/],
  ['- [ ] A\n  to: bo\n  To: cy', /^Line 3: "to:" is set on line 2 already/],
  ['- [ ] A\n- [] B', /^Line 2: Markdown does not read this as a checklist item/],
  ['- [ ] A\n-[ ] B', /^Line 2: Markdown does not/],
  ['- [ ] A\n- [ ]', /^Line 2: /],
  ['<details>\n- [ ] A\n</details>\n\n- [ ] B', /^Line 2: Markdown does not/],
  ['- [ ] A\n\n```\ncode\n\n- [ ] B', /^Line 3: This block of code is never closed/],
  ['- [ ] A\n\n<!-- later\n\n- [ ] B', /^Line 3: This comment is never closed/],
  [`${'> '.repeat(5000)}A`, /^Line 1: This is nested too deeply/],
  ['- [ ] A\n\u001B[32m- [ ] B', /^Line 2: This starts with a terminal's escape code/],
  ['- [ ] A\n'.repeat(100_000), /100000 items/],
  ['Only prose.', /has no tasks/],
  ['- [ ] A\n'.repeat(LIMITS.planItems + 1), /limit is 1000. Split it/],
  ['x'.repeat(LIMITS.planBytes + 1), /bytes. Split it/],
])('refuses a bad plan, with its line (%#)', (text, message) => {
  expect(() => readPlan(text)).toThrow(message);
});

describe("Spec Kit's tasks.md", () => {
  const TASKS = `# Tasks: Lending library

## Format: \`[ID] [P?] [Story] Description\`
- **[P]**: no shared files

## Phase 1: Setup

- [ ] T001 Make the folders
- [ ] T002 [P] Add a linter
- [ ] T003 [P] Add CI

---

## Phase 2: Foundational

- [ ] T004 Open the database

## Phase 3: User Story 1 - Borrow (Priority: P1)

### Tests

- [ ] T005 [P] [US1] Test borrowing

### Implementation

- [ ] T006 [P] [US1] Model a book
- [ ] T007 [P] [US1] Model a loan (depends on T006)
- [ ] T008 [US1] Lend a book

## Phase 4: User Story 2 - Return (Priority: P2)

- [ ] T009 [US2] Model a fine
- [ ] T010 [US2] Take a book back (depends on T006-T008)

## Phase 5: Polish

- [ ] T011 [P] Write the guide

## Before release

- [ ] Every story has a test
`;
  const idOf = (title) => title.slice(0, 4);

  test('is ordered by its phases, its [P] and its "depends on"', () => {
    expect(orderOf(TASKS, idOf)).toEqual({
      T001: '',
      T002: 'T001',
      T003: 'T001',
      T004: 'T002 T003',
      T005: 'T004',
      T006: 'T005',
      T007: 'T005 T006',
      T008: 'T006 T007',
      T009: 'T004',
      T010: 'T006 T007 T008 T009',
      T011: 'T008 T010',
    });
  });

  test('has the same order with no-break spaces', () => {
    expect(orderOf(TASKS.replaceAll(' ', '\u00A0'), idOf)).toEqual(orderOf(TASKS, idOf));
  });

  test('keeps ids and phases, and says which checkboxes are no tasks', () => {
    const { items, context, warnings } = readPlan(TASKS);
    expect(items[6]).toMatchObject({
      id: 'T007',
      title: 'T007 [P] [US1] Model a loan (depends on T006)',
      key: 'Model a loan',
      section: 'Phase 3: User Story 1 - Borrow (Priority: P1) > Implementation',
    });
    expect(context).toContain('- [ ] Every story has a test');
    expect(warnings).toEqual([expect.stringContaining('line 41')]);
  });

  test('lets no item overtake an unchecked one because a checked one stands between them', () => {
    expect(orderOf(TASKS.replace('[ ] T004', '[X] T004'), idOf).T005).toBe('T002 T003');
  });

  test('refuses an unknown id, and warns of a dependency that is no id', () => {
    expect(() => readPlan(TASKS.replace('on T006)', 'on T060)'))).toThrow(/^Line 27: No item is called "T060"/);
    expect(readPlan(TASKS.replace('on T006)', 'on the book)')).warnings[0]).toMatch(
      /^Line 27: "depends on" names no id/,
    );
  });
});
