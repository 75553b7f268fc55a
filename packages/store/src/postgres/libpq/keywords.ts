/** The values that are honoured. Any other is refused. */
interface Takes {
  test(value: string): boolean;
  /** Empty if no value is. */
  description: string;
}

export interface Rule {
  /** The environment variable that stands in for it. */
  variable?: string;
  /** Without this, any text. */
  takes?: Takes;
}

function oneOf(...values: string[]): Takes {
  return { test: (value) => values.includes(value), description: values.filter(Boolean).join(', ') };
}

function matching(pattern: RegExp, description: string): Takes {
  return { test: (value) => pattern.test(value), description };
}

const NOTHING = oneOf('');
const ZERO = oneOf('', '0');
const INTEGER = matching(/^\s*[+-]?\d{1,9}\s*$/, 'a whole number');
const TLS_VERSION = matching(/^(TLSv1(\.[123])?)?$/i, 'TLSv1, TLSv1.1, TLSv1.2, TLSv1.3');
const METHOD = '(password|md5|scram-sha-256|gss|sspi|oauth|none)';
const METHODS = matching(
  new RegExp(`^(${METHOD}(,${METHOD})*|!${METHOD}(,!${METHOD})*)?$`),
  'a list of password, md5, scram-sha-256 and none, with a ! before each or before none',
);

/** Every connection parameter of libpq 18. */
export const KEYWORDS = {
  service: { variable: 'PGSERVICE' },
  host: { variable: 'PGHOST' },
  hostaddr: { variable: 'PGHOSTADDR' },
  port: { variable: 'PGPORT' },
  dbname: { variable: 'PGDATABASE' },
  target_session_attrs: {
    variable: 'PGTARGETSESSIONATTRS',
    takes: oneOf('any', 'read-write', 'read-only', 'primary', 'standby', 'prefer-standby'),
  },
  load_balance_hosts: { variable: 'PGLOADBALANCEHOSTS', takes: oneOf('disable', 'random') },

  user: { variable: 'PGUSER' },
  password: { variable: 'PGPASSWORD' },
  passfile: { variable: 'PGPASSFILE' },
  require_auth: { variable: 'PGREQUIREAUTH', takes: METHODS },
  channel_binding: { variable: 'PGCHANNELBINDING', takes: oneOf('disable', 'prefer', 'require') },

  options: { variable: 'PGOPTIONS' },
  application_name: { variable: 'PGAPPNAME' },
  fallback_application_name: {},
  client_encoding: { variable: 'PGCLIENTENCODING', takes: matching(/^(utf[-_]?8|unicode)?$/i, 'UTF8') },
  connect_timeout: { variable: 'PGCONNECT_TIMEOUT', takes: INTEGER },
  keepalives: { takes: INTEGER },
  keepalives_idle: { takes: INTEGER },

  sslmode: {
    variable: 'PGSSLMODE',
    takes: oneOf('disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'),
  },
  sslnegotiation: { variable: 'PGSSLNEGOTIATION', takes: oneOf('postgres', 'direct') },
  sslrootcert: { variable: 'PGSSLROOTCERT' },
  sslcrl: { variable: 'PGSSLCRL' },
  sslcrldir: { variable: 'PGSSLCRLDIR' },
  sslcert: { variable: 'PGSSLCERT' },
  sslkey: { variable: 'PGSSLKEY' },
  sslpassword: {},
  sslsni: { variable: 'PGSSLSNI', takes: oneOf('0', '1') },
  ssl_min_protocol_version: { variable: 'PGSSLMINPROTOCOLVERSION', takes: TLS_VERSION },
  ssl_max_protocol_version: { variable: 'PGSSLMAXPROTOCOLVERSION', takes: TLS_VERSION },

  // Node or the driver lacks what the rest ask for, so they take only the values that ask for nothing.
  sslcertmode: { variable: 'PGSSLCERTMODE', takes: oneOf('disable', 'allow') },
  sslcompression: { variable: 'PGSSLCOMPRESSION', takes: ZERO },
  sslkeylogfile: { takes: NOTHING },
  keepalives_interval: { takes: ZERO },
  keepalives_count: { takes: ZERO },
  tcp_user_timeout: { takes: ZERO },
  requirepeer: { variable: 'PGREQUIREPEER', takes: NOTHING },
  replication: { takes: oneOf('', '0', 'false', 'off', 'no') },
  min_protocol_version: { variable: 'PGMINPROTOCOLVERSION', takes: oneOf('3.0') },
  max_protocol_version: { variable: 'PGMAXPROTOCOLVERSION', takes: oneOf('3.0', '3.2', 'latest') },
  gssencmode: { variable: 'PGGSSENCMODE', takes: oneOf('disable', 'prefer') },
  gssdelegation: { variable: 'PGGSSDELEGATION', takes: ZERO },
  gsslib: { variable: 'PGGSSLIB', takes: NOTHING },
  krbsrvname: { variable: 'PGKRBSRVNAME', takes: NOTHING },
  scram_client_key: { takes: NOTHING },
  scram_server_key: { takes: NOTHING },
  oauth_issuer: { takes: NOTHING },
  oauth_client_id: { takes: NOTHING },
  oauth_client_secret: { takes: NOTHING },
  oauth_scope: { takes: NOTHING },
} satisfies Record<string, Rule>;

export type Keyword = keyof typeof KEYWORDS;
