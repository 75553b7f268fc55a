import { bodyOf, linkOf, type BodyRules, type Notification } from '../notification.ts';

export interface WebhookRequest {
  url: URL;
  headers: Record<string, string>;
  body: string;
}

type Format = keyof typeof FORMATS;

/** ntfy turns a body of over 4,096 bytes into an attachment. */
const NTFY_MAX_BYTES = 4000;
/** Slack advises 4,000 characters at most, and Discord refuses more than 2,000. No character is shorter than a byte. */
const SLACK_MAX_BYTES = 4000;
const DISCORD_MAX_BYTES = 2000;
const DISCORD_SUPPRESS_EMBEDS = 4;

const JSON_HEADERS = { 'content-type': 'application/json' };

const FORMATS = {
  text(url: URL, notification: Notification): WebhookRequest {
    const hasOwnTitle = url.searchParams.has('title') || url.searchParams.has('t');
    const click = url.searchParams.has('click') ? undefined : linkOf(notification);
    const headers = {
      'content-type': 'text/plain; charset=utf-8',
      ...(!hasOwnTitle && { title: notification.title }),
      ...(click && { click }),
    };
    return { url, headers, body: bodyOf(notification, { maxBytes: NTFY_MAX_BYTES }) };
  },

  slack(url: URL, notification: Notification): WebhookRequest {
    const text = withTitle(notification, { maxBytes: SLACK_MAX_BYTES, escape: escapeForSlack });
    const body = JSON.stringify({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false });
    return { url, headers: JSON_HEADERS, body };
  },

  discord(url: URL, notification: Notification): WebhookRequest {
    const confirmed = new URL(url);
    // Discord also takes Slack's format under this suffix, but there it cannot be told to ignore mentions.
    confirmed.pathname = url.pathname.replace(/(?<=\/webhooks\/[^/]+\/[^/]+)\/slack\/?$/, '');
    // Without this, Discord reports success for a message that it did not save.
    confirmed.searchParams.set('wait', 'true');
    const content = withTitle(notification, { maxBytes: DISCORD_MAX_BYTES, escape: escapeForDiscord });
    const body = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: DISCORD_SUPPRESS_EMBEDS });
    return { url: confirmed, headers: JSON_HEADERS, body };
  },
};

export function webhookRequest(url: URL, format: Format | undefined, notification: Notification): WebhookRequest {
  return FORMATS[format ?? formatOf(url)](url, notification);
}

/** The path decides as well as the host, so that a webhook behind a proxy is still recognised. */
function formatOf(url: URL): Format {
  if (/^\/api\/(v\d+\/)?webhooks\/./.test(url.pathname)) return 'discord';
  const isSlack = /^hooks\.slack(-gov)?\.com$/.test(url.hostname) || /^\/services\/./.test(url.pathname);
  return isSlack ? 'slack' : 'text';
}

function withTitle(notification: Notification, { maxBytes, escape }: BodyRules): string {
  const link = linkOf(notification);
  const [head, foot] = [`${notification.title}\n`, link === undefined ? '' : `\n${link}`];
  return head + bodyOf(notification, { maxBytes: maxBytes - head.length - foot.length, escape }) + foot;
}

function escapeForSlack(text: string): string {
  return breakMentions(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function escapeForDiscord(text: string): string {
  return breakMentions(text).replace(/[\\*_~`|<>[\]]|:(?=\/\/)/g, '\\$&');
}

/** Other services take these formats too, and some of them notify a whole channel for the bare word. */
function breakMentions(text: string): string {
  return text.replace(/@(?=(everyone|here|channel|all)\b)/gi, '@\u200b');
}
