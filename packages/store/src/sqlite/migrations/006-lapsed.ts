export const lapsed = `
CREATE INDEX deliveries_lapsed ON deliveries (lapsed_at)
  WHERE lapsed_at IS NOT NULL AND acknowledged_at IS NULL AND answered_at IS NULL;
`;
