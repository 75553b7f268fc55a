import { parentPort } from 'node:worker_threads';
import { serveSearch } from '@crewline/store';

if (!parentPort) throw new Error('This file runs only as a thread of the daemon');
serveSearch(parentPort);
