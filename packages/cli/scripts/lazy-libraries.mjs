/** For each library, the file that it is bundled into and the export that `ics-core` imports. */
const LIBRARIES = new Map([
  ["@js-temporal/polyfill", { fileName: "temporal.js", exported: "Temporal" }],
  ["ical.js", { fileName: "ical.js", exported: "default" }],
]);
const [STAND_IN, ENTRY] = ["\0stand-in:", "\0entry:"];

/**
 * A Rollup plugin that loads these libraries when a member is first read. `ics-core` has to import them statically,
 * since its getters are synchronous, but most commands never touch them.
 */
export const lazyLibraries = {
  name: "lazy-libraries",
  buildStart() {
    for (const [name, { fileName }] of LIBRARIES) this.emitFile({ type: "chunk", id: ENTRY + name, fileName });
  },
  resolveId(name, importer) {
    if (name.startsWith(ENTRY)) return name;
    if (!LIBRARIES.has(name)) return null;
    return importer.startsWith(ENTRY) ? this.resolve(name, "src/ics.ts") : STAND_IN + LIBRARIES.get(name).exported;
  },
  load(id) {
    for (const [name, { fileName, exported }] of LIBRARIES) {
      if (id === ENTRY + name) return `export { ${exported} as library } from "${name}";`;
      if (id !== STAND_IN + exported) continue;
      return `const standIn = /* @__PURE__ */ new Proxy({}, { get: (_, key) => require("./${fileName}").library[key] });
        export { standIn as ${exported} };`;
    }
    return null;
  },
};
