export const tools = { editTools: 'write|edit', shellTool: 'bash' };
