export { parseHeader, parseMessage } from './file/parse.ts';
export { readHeaderFile } from './file/read-header-file.ts';
export { messageSize, serializeMessage } from './file/serialize.ts';
export { FormatError, type FormatErrorCode } from './format-error.ts';
export {
  isValidKind,
  KIND_ANSWER,
  KIND_BRAINSTORM,
  KIND_DECISION,
  KIND_QUESTION,
  KIND_REVIEW_REQUEST,
  KIND_REVIEW_RESPONSE,
  KIND_STATUS,
  KIND_TODO,
  KINDS,
  validKinds,
  validKindsList,
  type Kind,
} from './header/kinds.ts';
export {
  isValidPriority,
  PRIORITIES,
  PRIORITY_LOW,
  PRIORITY_NORMAL,
  PRIORITY_URGENT,
  validPriorities,
  type Priority,
} from './header/priorities.ts';
export { CURRENT_SCHEMA, CURRENT_VERSION, MAX_MESSAGE_SIZE } from './limits.ts';
export type { Header, Message } from './message.ts';
export { newMessageId } from './time/message-id.ts';
export { sortByTimestamp, type Timestamped } from './time/sort-by-timestamp.ts';
export { formatTimestamp } from './time/timestamp.ts';
