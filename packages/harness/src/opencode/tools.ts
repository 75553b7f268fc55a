export const tools = { editTools: 'write|edit|patch', shellTool: 'shell' };
