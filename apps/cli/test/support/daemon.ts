import path from 'node:path';

const DIST = path.resolve(import.meta.dirname, '../../dist');

/** The built daemon, under another version number. */
export async function runVersion({ launch }, version) {
  const script = `
    const { runDaemon } = await import(${JSON.stringify(path.join(DIST, 'daemon.mjs'))});
    const signal = new AbortController().signal;
    await runDaemon({ env: process.env, version: '${version}', searchThread: '', signal, onListening: () => console.log('up') });
    process.exit();`;
  const daemon = launch(process.execPath, ['--input-type=module', '-e', script]);
  await daemon.printed(/up/);
  return daemon;
}
