/** The texts of a built page's files, by name. The page itself is `index.html`. */
export type BuiltFiles = Record<string, string>;

/** The calendar page. Its other files are expected in `assets/`, beside it. */
export function loadPage(): Promise<BuiltFiles>;

/** The page on which the REST routes can be tried. Its other files are expected in `docs/`, beside `openapi.json`. */
export function loadApiDocs(): Promise<BuiltFiles>;

/** The calendar view as an MCP App: one HTML file. */
export function loadApp(): Promise<string>;
