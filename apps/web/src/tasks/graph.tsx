import { inert } from '@crewline/helpers';
import { isFinalStatus, type TaskSummary } from '@crewline/protocol/wire';
import { Graph as Layout, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { useMemo, type ReactNode } from 'react';
import { addressOf } from '../shell/address.ts';
import { STATUS_TONES } from '../ui/labels.tsx';

const NODE = { width: 190, height: 54 };

/** The time to lay a graph out grows faster than the graph does, and nobody could read a larger one. */
const MAX_NODES = 150;
const MAX_EDGES = 400;

type Order = [id: string, after: string[]][];

interface Point {
  x: number;
  y: number;
}

function layOut(order: Order): { width: number; height: number; places: Map<string, Point>; edges: string[] } {
  const graph = new Layout<GraphLabel, NodeLabel, EdgeLabel>().setGraph({
    rankdir: 'LR',
    nodesep: 14,
    ranksep: 44,
    marginx: 16,
    marginy: 16,
  });
  for (const [id] of order) graph.setNode(id, { ...NODE });
  for (const [id, after] of order) for (const first of after) graph.setEdge(first, id, {});
  layout(graph);
  const places = new Map(order.map(([id]) => [id, graph.node(id) as Point]));
  const edges = graph.edges().map((edge) => {
    const [from, to] = [places.get(edge.v), places.get(edge.w)] as [Point, Point];
    const between = (graph.edge(edge).points ?? []).slice(2, -2);
    return curveThrough([{ ...from, x: from.x + NODE.width / 2 }, ...between, { ...to, x: to.x - NODE.width / 2 }]);
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, places, edges };
}

function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      return last ? `C${(last.x + x) / 2} ${last.y} ${(last.x + x) / 2} ${y} ${x} ${y}` : `M${x} ${y}`;
    })
    .join('');
}

/** The unfinished tasks first, since those that have ended are the ones to leave out. */
function withinLimits(tasks: TaskSummary[]): TaskSummary[] {
  let edges = 0;
  return tasks
    .toSorted(
      (a, b) => Number(isFinalStatus(a.status)) - Number(isFinalStatus(b.status)) || a.created.localeCompare(b.created),
    )
    .slice(0, MAX_NODES)
    .filter(({ after }) => (edges += Math.min(after.length, MAX_NODES)) <= MAX_EDGES)
    .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
}

export default function Graph({ tasks }: { tasks: TaskSummary[] }): ReactNode {
  const shown = withinLimits(tasks);
  const ids = new Set(shown.map(({ id }) => id));
  // As text, so that a change of status lays nothing out again.
  const order = JSON.stringify(shown.map(({ id, after }) => [id, after.filter((first) => ids.has(first))]));
  const { width, height, places, edges } = useMemo(() => layOut(JSON.parse(order) as Order), [order]);
  if (shown.length === 0) return <p className="dim">No task matches.</p>;
  return (
    <>
      {shown.length < tasks.length && (
        <p className="notice">
          This shows {shown.length} of {tasks.length.toLocaleString('en')} tasks. Filter to see others.
        </p>
      )}
      <div className="graph">
        <svg width={width} height={height} aria-hidden>
          {edges.map((edge, index) => (
            <path key={index} d={edge} />
          ))}
        </svg>
        {shown.map(({ id, title, status, holder, after }) => {
          const { x, y } = places.get(id) as Point;
          return (
            <a
              key={id}
              className={`card small marked ${STATUS_TONES[status]}`}
              href={addressOf('tasks', id)}
              title={after.length > 0 ? `${inert(title)}, after ${after.join(', ')}` : inert(title)}
              style={{ ...NODE, left: x - NODE.width / 2, top: y - NODE.height / 2 }}
            >
              <span className="clipped">
                <span className="id">{id}</span> {inert(title)}
              </span>
              <span className="clipped dim">{[status.replace('_', ' '), holder].filter(Boolean).join(' · ')}</span>
            </a>
          );
        })}
      </div>
    </>
  );
}
