import { mkdirSync } from "node:fs";
import { test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { runDocExamples } from "../testing/doc-examples.js";
import { runLibraryExamples } from "../testing/library-examples.js";

test.for(["docs/writing.md", "docs/undo.md"])("the commands of %s run", { timeout: 180_000 }, (page) => {
  const box = sandbox(["--now", "2027-03-08T08:00"]);
  mkdirSync(box.path("mine"));
  return runDocExamples(page, box);
});

test("the programs of docs/writing.md run", () => runLibraryExamples("docs/writing.md"));
