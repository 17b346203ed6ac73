import { expect, test } from "vitest";
import { IcsError } from "../index.js";
import { icsError } from "./ics-error.js";

test("our own errors have their code's usual class, unless another is given", () => {
  expect(icsError("timeout", "Late.")).toBeInstanceOf(IcsError);
  expect(icsError("timeout", "Late.").class).toBe("transient");
  expect(icsError("locked", "Busy.", { class: "transient" }).class).toBe("transient");
});

test.each(["their_own_code", "timeout"])("the public constructor takes %s, and defaults to fatal", (code) => {
  expect(new IcsError(code, "Text.").toJSON()).toEqual({ code, class: "fatal", message: "Text." });
});
