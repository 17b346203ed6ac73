export function findImportConflicts(_a: unknown, _b: unknown, _c: unknown): never[] {
  return [];
}
