export type { Environment } from './environment.ts';
export { followLinks } from './files/follow-links.ts';
export { readSmallFile } from './files/read-small-file.ts';
export { syncFolder, writeAtomically } from './files/write-atomically.ts';
export { firedMarker } from './fired-marker.ts';
export { HomeError, type HomeErrorCode } from './home-error.ts';
export { locateHome, type Home } from './locate-home.ts';
export { loginFor, type Login, type LoginProject } from './logins/login.ts';
export { readLogins, updateLogins } from './logins/logins-file.ts';
export { markOnPostgres, readPostgresMarker } from './postgres-marker.ts';
export { prepareHome } from './prepare-home.ts';
export {
  DAEMON_SETTINGS,
  flagOf,
  readDaemonSettings,
  variableOf,
  type DaemonFlags,
  type DaemonSettings,
} from './settings/daemon-settings.ts';
export { followConfig } from './settings/follow-config.ts';
export {
  addressOf,
  readNotificationSettings,
  type NotificationSettings,
  type NotificationTarget,
} from './settings/notification-settings.ts';
export {
  DEFAULT_CHECK_TIMEOUT,
  DEFAULT_LAND_ON,
  PROJECT_KEYS,
  type ProjectKey,
  type ProjectSettings,
} from './settings/project-settings.ts';
export { readSettings } from './settings/read-settings.ts';
export { DEFAULT_SETTINGS, type Settings } from './settings/settings.ts';
export { updateSettings } from './settings/update-settings.ts';
export { LOG_ROTATION, openLog, rotateLog, type Rotation } from './files/rotate-log.ts';
