export const withdrawn = 'ALTER TABLE deliveries ADD COLUMN withdrawn_at bigint';
