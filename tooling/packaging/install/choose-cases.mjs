import { Failure } from '../../release/command.mjs';

/**
 * @typedef {object} Case One install. Node and npm are given as major versions.
 * @property {string} route
 * @property {number} npm
 * @property {number} node
 * @property {number} nextNode The Node that the user changes to afterwards.
 */

const NPMS = [10, 11, 12];
const NODES = [20, 22, 24, 26];
const USUAL_NODE = 24;

/** @type {(npm: number, node: number) => boolean} */
const runsOn = (npm, node) => npm < 12 || node >= 22;

/**
 * Gives every combination that the words allow, such as `git npm12 node24`. Where they name no route or no npm, each
 * one is taken. Where they name no Node, it is the running one, if that can run the npm.
 * @param {string[]} words
 * @param {string[]} routes
 * @param {number} runningNode
 * @returns {Case[]}
 */
export function chooseCases(words, routes, runningNode) {
  const known = [...routes, ...NPMS.map((npm) => `npm${npm}`), ...NODES.map((node) => `node${node}`)];
  const unknown = words.find((word) => !known.includes(word));
  if (unknown !== undefined) throw new Failure(`There is no "${unknown}". Name any of ${known.join(', ')}.`);

  /** @type {<T>(prefix: string, choices: T[], otherwise?: T[]) => T[]} */
  const named = (prefix, choices, otherwise = choices) => {
    const chosen = choices.filter((choice) => words.includes(`${prefix}${choice}`));
    return chosen.length > 0 ? chosen : otherwise;
  };
  const cases = named('', routes).flatMap((route) =>
    named('npm', NPMS).flatMap((npm) =>
      named('node', NODES, [runsOn(npm, runningNode) ? runningNode : USUAL_NODE])
        .filter((node) => runsOn(npm, node))
        // Node 20 has the other SQLite driver, so each reads what the other wrote.
        .map((node) => ({ route, npm, node, nextNode: node === 20 ? USUAL_NODE : 20 })),
    ),
  );
  if (cases.length === 0) throw new Failure('npm 12 needs Node 22 or later. Name another npm or another Node.');
  return cases;
}
