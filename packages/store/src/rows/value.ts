// Both engines have the same tables and columns. This folder turns records into their rows and back.

export type Value = string | number | null;
