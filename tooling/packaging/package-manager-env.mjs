/** Flags of the outer `npm run`, and where it ran. The rest, such as the registry or a proxy, must get through. */
const OUTER_COMMAND_SETTING = /^npm_config_(call|package|global|workspaces?|loglevel|(local_|global_)?prefix)$/i;

export const PACKAGE_MANAGER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OUTER_COMMAND_SETTING.test(name)),
);
