export const quiet = `
ALTER TABLE deliveries ADD COLUMN is_quiet INTEGER;
`;
