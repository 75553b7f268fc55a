import type { Message, MessageSummary } from '@crewline/protocol/wire';

import { ago, dateAndTime } from '@crewline/station';
import { styled, type Block, type Span, type Table } from '../output/view.ts';
import { fieldBlocks } from './fields.ts';

function flagsOf({ priority, kind, ackRequired, delivery }: MessageSummary): string[] {
  const awaitsAck = ackRequired && delivery?.state !== 'acknowledged' && delivery?.state !== 'answered';
  return [
    priority !== 'normal' && priority,
    kind,
    awaitsAck && 'ack',
    delivery?.lapsed && 'lapsed',
    delivery?.state === 'withdrawn' && 'withdrawn',
  ].filter((flag) => typeof flag === 'string');
}

/** `unread` gets a column of its own only where the list mixes read and unread mail. */
export function messageTable(messages: MessageSummary[], { showsState = false, showsTo = false } = {}): Table {
  const row = (message: MessageSummary): Span[] => {
    const { shortId, from, to, created, subject, preview, priority, delivery } = message;
    const flags = [...(showsState && delivery?.unread ? ['unread'] : []), ...flagsOf(message)].join(',') || '-';
    return [
      styled('cyan', shortId),
      styled('bold', from),
      ...(showsTo ? [to.length > 2 ? `${to.length} recipients` : to.join(',')] : []),
      styled('dim', ago(created)),
      priority === 'urgent' ? styled('red', flags) : flags,
      subject === '' ? preview : `${subject} - ${preview}`,
    ];
  };
  return { columns: ['ID', 'FROM', ...(showsTo ? ['TO'] : []), 'SENT', 'FLAGS', 'MESSAGE'], rows: messages.map(row) };
}

/** Every line of a body stands behind a bar, so that none can pass for a header or for another message. */
export function messageBlocks(messages: Message[]): Block[] {
  return messages.flatMap((message, index): Block[] => {
    const { shortId, from, to, created, thread, subject, labels, context, expires, body } = message;
    const fields = {
      Subject: subject,
      Thread: thread,
      Flags: flagsOf(message).join(', '),
      Labels: labels.join(', '),
      Context: context === null ? '' : JSON.stringify(context),
      Expires: expires === null ? '' : dateAndTime(expires),
    };
    return [
      ...(index > 0 ? [''] : []),
      [
        styled('cyan', shortId),
        ' from ',
        styled('bold', from),
        ` to ${to.join(', ')} `,
        styled('dim', dateAndTime(created)),
      ],
      ...fieldBlocks(fields),
      { margin: '│ ', passage: body },
    ];
  });
}
