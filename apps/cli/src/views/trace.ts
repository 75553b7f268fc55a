import { abridge, groupBy } from '@crewline/helpers';
import { LIMITS, OPERATOR, type Output, type RecipientTrace, type Resolution } from '@crewline/protocol/wire';
import { dateAndTime, timeSince, withLocalTimes } from '@crewline/station';
import { styled, type Block, type Span } from '../output/view.ts';
import { presenceSpan } from './agents.ts';
import { wakeSpan } from './deliveries.ts';
import { fieldBlocks } from './fields.ts';
import { listenerText, stepSpan } from './trace-steps.ts';

type Trace = Output<'trace'>;

const MAX_SHOWN = 10;
const TIME_WIDTH = 10;

/** It ends on what is still unread, which is what stays on the screen. */
export function traceBlocks(trace: Trace): Block[] {
  const { message, storedAt, imported, targets, recipients } = trace;
  const unread = recipients.filter((recipient) => recipient.unread);
  const told = [...unread, ...recipients.filter((recipient) => !recipient.unread)].slice(0, MAX_SHOWN);
  const untold = recipients.length - told.length;
  return [
    [
      styled('cyan', message.shortId),
      ' from ',
      styled('bold', message.from),
      `, ${imported ? 'imported' : 'stored'} ${dateAndTime(storedAt)}`,
      message.priority === 'normal' ? '' : `, ${message.priority} priority`,
    ],
    ...fieldBlocks({ Subject: message.subject }),
    ...targetLines(targets),
    ...recipients.filter((one) => told.includes(one)).flatMap((one) => ['', ...storyLines(trace, one)]),
    ...(untold > 0 ? ['', styled('dim', `And ${untold} more. See one with --to ALIAS, or all with --json.`)] : []),
    ...shortfallLines(trace),
    ...(unread.length > 0 ? ['', ...verdictLines(unread)] : []),
  ];
}

const named = (aliases: string[]): string => abridge(aliases, MAX_SHOWN);

function targetLines(targets: Resolution[]): Span[][] {
  const aliases = targets.filter(({ by }) => by === 'alias').map(({ target }) => target);
  return [
    ...(aliases.length > 0 ? [['To ', styled('bold', named(aliases)), ', by alias']] : []),
    ...targets
      .filter(({ by }) => by !== 'alias')
      .map(({ target, by, to }) => [
        'To ',
        styled('bold', target),
        `, by ${by}: `,
        to ? named(to) : styled('dim', 'whom it meant was not recorded'),
      ]),
  ];
}

function storyLines({ storedAt, tracedAt }: Trace, { alias, presence, steps, unread }: RecipientTrace): Block[] {
  const margin = (text: string): Span => styled('dim', `${text.padStart(TIME_WIDTH)}  `);
  // An import or an AMQ receipt brings its own times.
  const since = (at: string): Span => margin(at < storedAt ? 'before' : `+${timeSince(storedAt, at)}`);
  const lines = steps.flatMap((step) => [
    ...(step.omittedBefore ? [[margin('…'), styled('dim', `${step.omittedBefore} left out`)]] : []),
    [since(step.at), stepSpan(step)],
  ]);
  if (unread) {
    const standing =
      alias === OPERATOR || unread.cause === 'person'
        ? []
        : [': it is ', presenceSpan(presence), `, and ${listenerText(unread)}`];
    lines.push([since(tracedAt), 'still unread', ...standing]);
  }
  return [styled('bold', alias), ...lines];
}

function shortfallLines({ storedAt, stoppedAt, eventsRead, pruned }: Trace): Block[] {
  const gaps = pruned
    ? ['', styled('yellow', 'The journal has been pruned since: wakes and changes of presence may be missing.')]
    : [];
  if (stoppedAt === null) return gaps;
  const further = eventsRead < LIMITS.deepestTrace ? ' Read further with --depth.' : '';
  const text = `Stopped early, at event ${eventsRead} after it (+${timeSince(storedAt, stoppedAt)}): later wakes and changes of presence are missing.`;
  return [...gaps, '', styled('yellow', text + further)];
}

/** One line for each recipient, or each lot of them that is alike. */
function verdictLines(recipients: RecipientTrace[]): Span[][] {
  const unread = recipients.flatMap(({ alias, unread }) => (unread ? { ...unread, alias } : []));
  return [...groupBy(unread, ({ wakeReason, remedy }) => wakeReason + remedy).values()].map((alike) => {
    const [{ wake, wakeReason, remedy }] = alike;
    const who = styled('bold', named(alike.map(({ alias }) => alias)));
    return [
      'Unread: ',
      who,
      alike.length > 1 ? ': each ' : ' ',
      wakeSpan(wake, `${withLocalTimes(wakeReason)}.`),
      ` ${remedy}`,
    ];
  });
}
