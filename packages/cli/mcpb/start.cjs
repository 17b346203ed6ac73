// Starts `ics mcp` in a desktop host, which passes the user's settings as the variables that manifest.json names.

// A host may leave the placeholder of a setting that was not filled in.
for (const [name, value] of Object.entries(process.env)) {
  if (/^\$\{user_config\.\w+\}$/.test(value)) delete process.env[name];
}

const flags = process.env.ICS_BUNDLE_ALLOW_CHANGES === "true" ? [] : ["--read-only"];
process.argv = [process.execPath, __filename, "mcp", ...flags];
require("./dist/ics.js");
