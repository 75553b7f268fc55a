import type { MessagePort } from 'node:worker_threads';
import { isBusError, toBusError } from '@crewline/protocol/wire';
import type { SearchHit } from '../../queries.ts';
import { Checkpointer } from '../checkpointer.ts';
import { removeSearchIndex } from './remove-index.ts';
import { END, type SearchRequest, type SearchResponse } from './requests.ts';
import { SearchIndex } from './search-index.ts';

/** The search thread's whole job: it answers the store at the other end of the port, and checkpoints after writes. */
export function serveSearch(port: MessagePort): void {
  const checkpointer = new Checkpointer();
  let index: SearchIndex | undefined;

  function answer({ files, query }: SearchRequest): SearchHit[] {
    index ??= new SearchIndex(files);
    index.catchUp();
    return query ? index.search(query) : [];
  }

  function answerOrRebuild(request: SearchRequest): SearchHit[] {
    try {
      return answer(request);
    } catch (error) {
      const { searchFile } = request.files;
      if (isBusError(error, 'storage_full', 'storage_failed')) throw error;
      // A query spans both files, so SQLite cannot say which is damaged. The index holds nothing of its own: suspect it first.
      index?.close();
      index = undefined;
      removeSearchIndex(searchFile);
      return answer(request);
    }
  }

  port.on('message', (request: SearchRequest | typeof END) => {
    if (request === END) {
      port.close();
      return;
    }
    if (!request.query) checkpointer.run(request.files.file);
    let response: SearchResponse;
    try {
      response = { id: request.id, hits: answerOrRebuild(request) };
    } catch (error) {
      response = { id: request.id, ...toBusError(error).toJSON() };
    }
    port.postMessage(response);
  });
  port.on('close', () => {
    index?.close();
    checkpointer.close();
  });
}
