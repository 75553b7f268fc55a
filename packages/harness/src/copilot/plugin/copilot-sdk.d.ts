// As much of Copilot CLI's extension API as the plugin uses. Copilot CLI provides the module.
declare module '@github/copilot-sdk/extension' {
  interface Session {
    sessionId: string;
    on: (name: 'session.idle', handler: () => unknown) => void;
    send: (message: { prompt: string }) => Promise<unknown>;
    log: (text: string, options: { level: 'warning' }) => Promise<unknown>;
  }

  export function joinSession(options: object): Promise<Session>;
}
