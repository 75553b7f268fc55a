import { toOriginalOrigin } from './config/origins.ts';
import type { Override } from './config/override.ts';
import type { PointerCheck } from './paths/check-pointer.ts';
import type { Resolution, Source } from './resolution.ts';

// The keys of source-resolver, for its configuration file and for scripts that were written against it.

const STAGE_NAMES = ['NUTZER_KONFIGURATION', 'EIGENES_MODUL', 'DISCOVERY_VORSCHLAG', 'FREMDANBIETER', 'NICHT_GEFUNDEN'];
const MODULE_KEYS = new Map([
  ['modulePath', 'module_path'],
  ['resolvedPath', 'resolved_path'],
  ['note', 'hinweis'],
]);

export function toOriginalResult(resolution: Resolution): Record<string, unknown> {
  const { role, stage, status, source, origin, message, candidates, dialog } = resolution;
  return {
    rolle: role,
    stufe: stage,
    stufe_name: STAGE_NAMES[stage],
    status,
    quelle: source && origin === 'own-module' && stage === 1 ? renameKeys(source) : source,
    herkunft: toOriginalOrigin(origin),
    nachricht: message,
    kandidaten: candidates.map(({ path, matchedTerms, originNote }) =>
      stage === 3 ? { pfad: path, herkunft_hinweis: originNote } : { pfad: path, gefundene_begriffe: matchedTerms },
    ),
    dialog: dialog && { frage_1: dialog.where, frage_2_falls_unbekannt: dialog.ifUnknown },
  };
}

function renameKeys(source: Source): Source {
  return Object.fromEntries(Object.entries(source).map(([key, value]) => [MODULE_KEYS.get(key) ?? key, value]));
}

export function toOriginalEntry(override: Override): Record<string, unknown> {
  return {
    rolle: override.role,
    aktiv: override.active,
    quelle: override.source,
    stufe: 0,
    bestaetigt_am: override.confirmedAt,
    bestaetigt_von: override.confirmedBy,
    herkunft: toOriginalOrigin(override.origin),
  };
}

export function toOriginalPointerCheck({
  rawPath,
  resolvedPath,
  exists,
  reason,
}: PointerCheck): Record<string, unknown> {
  return { raw_path: rawPath, resolved_path: resolvedPath, exists, reason: exists ? 'gefunden' : reason };
}
