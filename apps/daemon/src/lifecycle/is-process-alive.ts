export function isProcessAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch {
    // EPERM too: a process of another user is not one of ours, whatever its pid.
    return false;
  }
}
