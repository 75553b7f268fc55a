import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolveAliasExact, ResolveError, resolveTarget, type Candidate } from './index.ts';

function agent(alias: string, project: string, label = '', changes: Partial<Candidate> = {}): Candidate {
  return { alias, project, label, labelManual: true, departed: false, ...changes };
}

/** The alias, or else the error's code followed by its candidates. */
function outcome(candidates: readonly Candidate[], given: string, callerProject: string): string | string[] {
  try {
    return resolveTarget(candidates, given, callerProject);
  } catch (error) {
    if (!(error instanceof ResolveError)) throw error;
    return [error.code, ...error.candidates];
  }
}

const CREW = [
  agent('kit', 'web', 'lead'),
  agent('max', 'ops', 'lead'),
  agent('ned', 'web', 'max'),
  agent('una', 'ops', 'pager'),
  agent('ivy', 'ops', 'pager'),
  agent('sol', '', 'pager'),
  agent('rex', 'web', 'bug:42'),
  agent('old', 'web', 'lead', { departed: true }),
  agent('bot', 'web', 'main', { labelManual: false }),
  agent('zed', 'web'),
];

describe('resolveTarget', () => {
  it.each([
    ['an alias before a label', 'max', 'max'],
    ['the alias of an agent that left', 'old', 'old'],
    ["a label in the caller's project", 'lead', 'kit'],
    ['a qualified label', 'ops:lead', 'max'],
    ['a label in the empty project', ':pager', 'sol'],
    ['a qualified label with a colon of its own', 'web:bug:42', 'rex'],
  ])('finds %s', (_name, given, alias) => {
    expect(resolveTarget(CREW, given, 'web')).toBe(alias);
  });

  it.each([
    ['a bare label with a colon', 'bug:42'],
    ['a label that was not set on purpose', 'main'],
    ['a qualified label that only other projects have', 'web:pager'],
    ['a qualified alias', 'web:kit'],
    ['an empty label', ''],
    ['an empty qualified label', 'web:'],
    ['another case', 'Kit'],
    ['a padded name', 'kit '],
  ])('does not know %s', (_name, given) => {
    expect(outcome(CREW, given, 'web')).toEqual(['unknown_target']);
  });

  it('lists the aliases that share a label', () => {
    expect(outcome(CREW, 'pager', 'ops')).toEqual(['ambiguous_target', 'ivy', 'una']);
    expect(() => resolveTarget(CREW, 'ops:pager', 'web')).toThrow(/"ops:pager".*"ivy", "una"\. Use the alias/);
  });

  it('suggests each other project once, and never picks one', () => {
    expect(outcome(CREW, 'pager', 'web')).toEqual(['other_project', ':pager', 'ops:pager']);
    expect(() => resolveTarget(CREW, 'pager', 'web')).toThrow(/"pager".*":pager", "ops:pager"/);
  });

  it('suggests the alias where the qualified label would lead elsewhere', () => {
    const crew = [agent('kit', 'c:web', 'lead'), agent('max', 'ops', 'lead'), agent('ops:lead', 'docs')];
    expect(outcome(crew, 'lead', 'docs')).toEqual(['other_project', 'kit', 'max']);
  });

  it('orders candidates by their UTF-8 bytes', () => {
    const crew = ['🚢', '\ufb01', 'a', 'Z'].map((alias) => agent(alias, 'web', 'lead'));
    expect(outcome(crew, 'lead', 'web')).toEqual(['ambiguous_target', 'Z', 'a', '\ufb01', '🚢']);
  });

  it('counts an agent that is listed twice as one', () => {
    expect(resolveTarget([...CREW, ...CREW], 'lead', 'web')).toBe('kit');
  });
});

describe('resolveAliasExact', () => {
  it('finds an alias, even of an agent that left', () => {
    expect(resolveAliasExact(CREW, 'old')).toBe('old');
  });

  it.each(['lead', 'web:lead', 'a\nb'])('does not know %j', (given) => {
    const resolve = (): string => resolveAliasExact(CREW, given);
    expect(resolve).toThrow(expect.objectContaining({ code: 'unknown_target', given, candidates: [] }));
    expect(resolve).toThrow(JSON.stringify(given));
  });
});

describe('for any crew', () => {
  const RUNS = { seed: 20270131, numRuns: 2000 };
  // So few names that aliases, labels and projects keep colliding.
  const name = fc.constantFrom('', 'a', 'b', 'a:b', ':a', 'b:a:b');
  const alias = fc.oneof(name, fc.stringMatching(/^[k-z]$/));
  const crews = fc.uniqueArray(
    fc.record({ alias, project: name, label: name, labelManual: fc.boolean(), departed: fc.boolean() }),
    { selector: (candidate) => candidate.alias, maxLength: 16, size: 'max' },
  );

  it('gives the one agent that the target describes, or throws', () => {
    const property = fc.property(crews, name, name, (crew, given, project) => {
      const exact = crew.filter((each) => each.alias === given);
      const spelledOut = given.includes(':') ? given : `${project}:${given}`;
      const labelled = crew
        .filter((each) => each.labelManual && !each.departed && each.label !== '')
        .filter((each) => (given.includes(':') ? !each.project.includes(':') : each.project === project))
        .filter((each) => `${each.project}:${each.label}` === spelledOut);
      const described = exact.length > 0 ? exact : labelled;
      expect(outcome(crew, given, project)).toEqual(described.length === 1 ? described[0]?.alias : expect.any(Array));
    });
    fc.assert(property, RUNS);
  });

  it('does not depend on the order of the candidates', () => {
    const property = fc.property(crews, name, name, (crew, given, project) => {
      expect(outcome(crew.toReversed(), given, project)).toEqual(outcome(crew, given, project));
    });
    fc.assert(property, RUNS);
  });

  it('suggests only targets that lead to holders of the label', () => {
    const property = fc.property(crews, fc.constantFrom('a', 'b'), name, (crew, label, project) => {
      const result = outcome(crew, label, project);
      const holders = crew.filter((each) => each.label === label).map((each) => each.alias);
      for (const suggestion of typeof result === 'string' ? [] : result.slice(1)) {
        const next = outcome(crew, suggestion, project);
        const reached = typeof next === 'string' ? [next] : next.slice(1);
        expect(reached).not.toEqual([]);
        expect(holders).toEqual(expect.arrayContaining(reached));
      }
    });
    fc.assert(property, RUNS);
  });
});
