/** What the bus remembers of an imported plan, so that importing it again makes no task twice. */
export interface PlanRecord {
  /** That of its first task. It stays the same when the plan is renamed. */
  number: number;
  project: string;
  name: string;
  /** Who wrote its context. */
  author: string;
  /** The teammate who did, or whose agent did. */
  owner?: string;
  /** Every item that has had a task, even if the task has been pruned since. */
  entries: PlanEntry[];
}

/** How an item stood in the file when it was last imported. */
export interface PlanEntry {
  task: number;
  key: string;
  id?: string;
  section?: string;
}
