export const { Temporal } = globalThis;
