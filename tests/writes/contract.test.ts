import { describe } from "vitest";
import { CALDAV_SERVERS, CONTRACT_SERVERS, hasCaldavServer } from "../testing/caldav-servers.js";
import { sized } from "../testing/sizes.js";
import { caldavBackend, fileBackend, googleBackend } from "./testing/backends.js";
import { writeContract } from "./testing/contract.js";
import { taskContract } from "./testing/task-contract.js";

describe("on files", () => {
  writeContract(fileBackend);
  taskContract(fileBackend);
});

for (const name of sized({ quick: [], full: CONTRACT_SERVERS })) {
  const skips = CALDAV_SERVERS.includes(name) ? {} : { mostRandomCases: "They would take minutes on each server." };
  describe.skipIf(!hasCaldavServer(name))(`on ${name}`, () => {
    const backend = caldavBackend(name);
    writeContract(backend, name === "sogo" ? { ...skips, quietGuests: "SOGo invites every guest." } : skips);
    taskContract(backend);
  });
}

describe("on the Google fake", () =>
  writeContract(googleBackend, { calendars: "The Google sign-in asks for access to events only, not to calendars." }));
