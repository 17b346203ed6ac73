import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listening, rpc, send, TOKEN } from "../../mcp/testing/servers.js";
import { sandbox } from "../../testing/cli.js";
import { note, noteHelp, noteSchema, type Surface } from "./surface.js";

// Each reader takes the root of a built checkout, so the same code reads a release and today's work.

const LIBRARIES = ["ics-core", "ics-sources", "mcp-http", "mcp-stdio"];
/** Node loads the entry itself, since vitest would first transform all of the build. */
const LIST_VALUES = `
const values = Object.entries(await import(process.argv[1]));
console.log(JSON.stringify(values.map(([key, value]) => [key, typeof value])));`;
const FEED_TOKEN = "the-token-of-the-feed";
const CONFIG = `
calendars: [{ id: work, path: work.ics }, { id: shelf, path: shelf }]
feeds: [{ id: all, token: ${FEED_TOKEN} }]
`;
const EMPTY_CALENDAR = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:test\r\nEND:VCALENDAR\r\n";

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

/** The file of a program, found by the name that its package installs it under. */
function binOf(root: string, name: string): string {
  const folder = join(root, "packages", name === "ics" ? "cli" : name.replace("ics-", ""));
  return join(folder, readJson(folder, "package.json").bin[name]);
}

/** Configured so that every tool and route is offered. */
function configured() {
  const box = sandbox();
  box.write("ics.yaml", CONFIG);
  box.write("calendars/team.yaml", "target: work\nevents: []\n");
  for (const name of ["work.ics", "shelf/home.ics"]) box.write(name, EMPTY_CALENDAR);
  return box;
}

/** Values come from the built entries. Types come from the sources, since `npm test` builds no declarations. */
async function libraries(root: string, surface: Surface) {
  const manifests = LIBRARIES.map((folder) => ({ folder, ...readJson(root, "packages", folder, "package.json") }));
  const ts = createRequire(import.meta.url)("typescript");
  const { paths } = readJson(root, "tsconfig.json").compilerOptions;
  const entries = manifests.map(({ name }) => join(root, paths[name][0]));
  const options = {
    paths,
    baseUrl: root,
    types: [],
    lib: ["lib.es5.d.ts"],
    strict: true,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
  };
  const host = ts.createCompilerHost(options);
  // Other people's types take seconds to read, and are not ours to pin.
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) =>
      text.startsWith(".") || paths[text] ? ts.resolveModuleName(text, from, options, host) : {},
    );
  const program = ts.createProgram(entries, options, host);
  const checker = program.getTypeChecker();
  const isPublic = (member) =>
    !/^(#|__)/.test(member.name) &&
    !member.getJsDocTags().some(({ name }) => name === "internal") &&
    member.declarations?.some((it) => !it.getSourceFile().isDeclarationFile);

  for (const [index, { folder, name, exports }] of manifests.entries()) {
    const { import: esm = exports["."] } = exports["."];
    const entry = pathToFileURL(join(root, "packages", folder, esm.default ?? esm)).href;
    const { stdout } = await sandbox().run(process.execPath, ["--input-type=module", "-e", LIST_VALUES, entry]);
    for (const [key, kind] of JSON.parse(stdout)) note(surface, `${name} ${key}`, kind);
    for (const symbol of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(entries[index])),
    )) {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (!(target.flags & ts.SymbolFlags.Type)) continue;
      const type = checker.getDeclaredTypeOfSymbol(target);
      const choices = (type.types ?? []).filter((it) => it.isStringLiteral()).map(({ value }) => `"${value}"`);
      const members = checker
        .getPropertiesOfType(type)
        .filter(isPublic)
        .map((member) => `.${member.name}`);
      note(surface, `${name} ${symbol.name}`, "type", ...choices, ...members);
    }
  }
}

async function commands(root: string, surface: Surface) {
  const box = sandbox();
  const helpOf = async (command: string) => {
    const [program, ...words] = command.split(" ");
    return (await box.run(process.execPath, [binOf(root, program), ...words, "--help"])).stdout;
  };
  const listing = (await helpOf("ics")).split("Flags for every command")[0];
  const names = [...listing.matchAll(/^ {2}([a-z]+(?: [a-z]+)?) {2}/gm)].map(([, name]) => `ics ${name}`);
  for (const command of ["ics", ...names, "ics-mcp-stdio", "ics-mcp-http"])
    noteHelp(surface, command, await helpOf(command));
}

async function routes(root: string, surface: Surface) {
  const { cwd, env } = configured();
  for (const server of ["ics serve", "ics-mcp-http"]) {
    const [program, ...words] = server.split(" ");
    const args = [binOf(root, program), ...words, "--port", "0"];
    const { url } = await listening(spawn(process.execPath, args, { cwd, env: { ...env, ICS_AUTH_TOKEN: TOKEN } }));
    const feed = `/feeds/all/${FEED_TOKEN}.ics`;
    for (const route of ["POST /mcp", "GET /mcp", "GET /health", `GET ${feed}`, `HEAD ${feed}`]) {
      const [method, path] = route.split(" ");
      for (const [who, headers] of Object.entries({ with: {}, without: { authorization: undefined } })) {
        const answer = await send(url, { method, path, headers });
        const type = answer.headers["content-type"].split(";")[0];
        note(surface, `${server} ${route} ${who} the token`, `${answer.status}`, type);
      }
    }
  }
}

/** Another test holds the shipped schemas to the code that reads these files. */
async function configuration(root: string, surface: Surface) {
  for (const name of ["ics", "calendar"]) {
    noteSchema(surface, name, readJson(root, `packages/cli/schemas/${name}.schema.json`), "input");
  }
}

async function tools(root: string, surface: Surface) {
  const { json } = await configured().run(process.execPath, [binOf(root, "ics"), "mcp"], { input: rpc("tools/list") });
  for (const { name, inputSchema, outputSchema } of json.result.tools) {
    noteSchema(surface, `${name} arguments`, inputSchema, "input");
    noteSchema(surface, `${name} result`, outputSchema, "output");
  }
}

export const READERS = { exports: libraries, commands, routes, configuration, tools };
