import { main } from "./frame/main.js";
import { tolerateClosedPipes } from "./terminal/output.js";

tolerateClosedPipes();
void main(process.argv.slice(2)).then((exitCode) => {
  process.exitCode ||= exitCode;
});
