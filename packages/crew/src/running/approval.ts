import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically, type Home } from '@crewline/home';
import type { CrewPlan } from './plan-crew.ts';

const hashesOf = ({ members }: CrewPlan): string => [...new Set(members.map(({ sha256 }) => sha256))].sort().join('\n');

/** It is in the home, where no repository can put it. */
function markOf(home: Home, plan: CrewPlan): string {
  return path.join(home.crews, 'approved', hash('sha256', hashesOf(plan)));
}

export function isApproved(home: Home, plan: CrewPlan): boolean {
  return fs.existsSync(markOf(home, plan));
}

export function approve(home: Home, plan: CrewPlan): void {
  if (!isApproved(home, plan)) writeAtomically(markOf(home, plan), `${hashesOf(plan)}\n`);
}
