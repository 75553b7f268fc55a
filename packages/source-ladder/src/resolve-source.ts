import { checkRole } from './check-role.ts';
import { readConfig, type Config } from './config/config-file.ts';
import { checkSource, overrideIn, type Override } from './config/override.ts';
import { discover } from './discovery/discover.ts';
import { configPathOf, contextOf, type LadderContext, type LadderOptions } from './ladder-context.ts';
import { expandPath } from './paths/expand-path.ts';
import { askProvider, type Question } from './providers/ask-provider.ts';
import type { ForeignProvider } from './providers/provider.ts';
import type { DiscoveryReport, Resolution } from './resolution.ts';

export interface ResolveOptions extends LadderOptions, Question {
  /** Nothing is searched but these. */
  discoveryRoots?: readonly string[];
  /** None is registered. */
  foreignProviders?: readonly ForeignProvider[];
}

type StageResult = Pick<Resolution, 'stage' | 'status' | 'origin' | 'message'> & Partial<Resolution>;

/** Says where the source for a role is. The first stage that finds anything ends the search, even if that is a fault. */
export async function resolveSource(role: string, options: ResolveOptions = {}): Promise<Resolution> {
  checkRole(role);
  return climb(role, readConfig(configPathOf(options)), options);
}

export async function climb(role: string, config: Config, options: ResolveOptions): Promise<Resolution> {
  const context = contextOf(options);
  const override = overrideIn(config, role);
  const result = override?.active
    ? overridden(override, context)
    : ((await ownModule(role, options, context)) ?? (await search(role, options, context)));

  const { stage, status, source = null, path = null, origin, message } = result;
  const { candidates = [], dialog = null, discovery = null } = result;
  return { role, stage, status, source, path, origin, message, candidates, dialog, discovery };
}

function overridden({ source, origin, confirmedBy }: Override, context: LadderContext): StageResult {
  const place = checkSource(source, context);
  const result = { stage: 0, source, path: place?.resolvedPath || null, origin } as const;
  const isEmpty = Object.keys(source).length === 0;
  if (place?.exists ?? !isEmpty) return { ...result, status: 'resolved', message: `Confirmed by ${confirmedBy}.` };
  const fault = place ? `path ${JSON.stringify(place.resolvedPath)} ${place.reason}` : 'source is empty';
  return { ...result, status: 'override_missing', message: `The confirmed ${fault}. Confirm another, or forget it.` };
}

async function ownModule(role: string, question: Question, context: LadderContext): Promise<StageResult | undefined> {
  for (const provider of context.providers.filter((known) => known.role === role)) {
    const finding = await askProvider(provider, question, context);
    if (finding) return { stage: 1, ...finding, origin: finding.origin ?? 'own-module' };
  }
  return undefined;
}

/** The stages that can only propose or ask. */
async function search(role: string, options: ResolveOptions, context: LadderContext): Promise<StageResult> {
  const roots = (options.discoveryRoots ?? []).map((root) => expandPath(root, context));
  const found = roots.length > 0 ? await discover(role, roots) : undefined;
  const result: StageResult = found?.candidates.length
    ? {
        stage: 2,
        status: 'proposed',
        origin: 'discovery',
        candidates: found.candidates,
        message: `Names that match: ${found.report.matches}. None counts until it is confirmed.`,
      }
    : ((await foreign(role, options)) ?? dialogue(role, context));
  return found
    ? { ...result, discovery: found.report, message: [result.message, ...caveats(found.report)].join(' ') }
    : result;
}

function caveats({ stoppedEarly, entries, unreadable }: DiscoveryReport): string[] {
  return [
    ...(stoppedEarly ? [`The search stopped early, after ${entries} names: give narrower roots.`] : []),
    ...unreadable.map(({ path, reason }) => `${JSON.stringify(path)} could not be searched (${reason}).`),
  ];
}

async function foreign(
  role: string,
  { foreignProviders = [], query }: ResolveOptions,
): Promise<StageResult | undefined> {
  const result = { stage: 3, origin: 'foreign-provider' } as const;
  for (const provider of foreignProviders) {
    try {
      const hit = await provider(role, query);
      if (!hit) continue;
      const candidate = { path: hit.path, matchedTerms: [], originNote: hit.originNote ?? 'foreign, unchecked' };
      const message = 'A foreign provider offers this. It does not count until it is confirmed.';
      return { ...result, status: 'proposed', candidates: [candidate], message };
    } catch (error) {
      return { ...result, status: 'adapter_error', message: `A foreign provider failed: ${String(error)}` };
    }
  }
  return undefined;
}

function dialogue(role: string, { providers }: LadderContext): StageResult {
  const known = providers.filter((provider) => provider.role === role).map(({ id }) => id);
  const offer = known.length > 0 ? `Known modules for it: ${known.join(', ')}.` : 'No module is known for it yet.';
  return {
    stage: 4,
    status: 'not_found',
    origin: 'none',
    message: `Nothing provides ${role} here.`,
    dialog: {
      where: `Where is the authoritative source of ${role} for you?`,
      ifUnknown: `${offer} If there is no source, shall one be set up?`,
    },
  };
}
