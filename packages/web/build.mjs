// Builds the three pages, and writes each as a module of texts. A server that imports them carries them inside its own
// bundle, and so reads no files to serve them.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { thirdPartyNotices } from "../../scripts/third-party-notices.mjs";

const read = (path) => readFileSync(`src/${path}`, "utf8");

async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`src/${entry}`],
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome123", "firefox128", "safari17.5"],
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const used = inputs.flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? resolve(path) : []));
  const textOf = (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text;
  return { script: textOf(".js"), style: textOf(".css"), notices: thirdPartyNotices(used) };
}

async function served(folder, entry) {
  const { script, style, notices } = await bundle(`${folder}/${entry}`);
  const page = { "index.html": read(`${folder}/index.html`), "main.js": script, "main.css": style };
  return { ...page, "icon.svg": read("page/icon.svg"), "licences.txt": notices };
}

async function inlined(folder, entry) {
  const { script, style, notices } = await bundle(`${folder}/${entry}`);
  // esbuild escapes an end tag inside a script, but not the start of a comment, which can also derail an HTML parser.
  const head = `<style>${style}</style><script type="module">${script.replaceAll("<!--", "\\x3c!--")}</script>`;
  const html = read(`${folder}/index.html`).replace("</head>", () => `${head}</head>`);
  return `${html}<!--\n${notices.replace(/--+/g, "-")}-->\n`;
}

const modules = {
  loadPage: ["page", await served("page", "main.tsx")],
  loadApiDocs: ["api-docs", await served("api-docs", "main.js")],
  loadApp: ["app", await inlined("app", "main.tsx")],
};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
let index = "";
for (const [loader, [name, content]] of Object.entries(modules)) {
  writeFileSync(`dist/${name}.js`, `export default ${JSON.stringify(content)};\n`);
  index += `export const ${loader} = async () => (await import("./${name}.js")).default;\n`;
}
writeFileSync("dist/index.js", index);
