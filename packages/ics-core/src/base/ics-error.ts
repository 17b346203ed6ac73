import { type ErrorClass, type ErrorCode, USUAL_CLASS } from "./codes.js";

/** The optional parts of an {@link IcsError}. */
export interface IcsErrorOptions {
  /** Defaults to `fatal`. */
  class?: ErrorClass | undefined;
  /** The calendar at fault, when there is one. */
  calendarId?: string | undefined;
  cause?: unknown;
}

/** Receives a failure that would otherwise be thrown, so that the rest of the answer can be returned. */
export type ErrorHandler = (error: IcsError) => void;

/** Gives the name by which the reader knows an argument, such as `--in-place` for `in_place`. */
export type ArgumentNamer = (argument: string) => string;

/** An error's message. One that names arguments is a function, so that each interface can put in its own names. */
export type ErrorMessage = string | ((nameOf: ArgumentNamer) => string);

const BRAND = Symbol.for("ics-core.error");

/** The one error that this library throws. Its message names the cause and the next step. */
export class IcsError extends Error {
  override readonly name = "IcsError";
  /** A stable snake_case name, such as `not_a_calendar`, `truncated` or `invalid_argument`. */
  readonly code: ErrorCode;
  readonly class: ErrorClass;
  readonly calendarId: string | undefined;
  /** The message with other names for the arguments that it mentions. */
  declare readonly messageWith: (nameOf: ArgumentNamer) => string;

  constructor(code: ErrorCode, message: ErrorMessage, options: IcsErrorOptions = {}) {
    const messageWith = typeof message === "string" ? () => message : message;
    super(
      messageWith((argument) => argument),
      options.cause === undefined ? undefined : { cause: options.cause },
    );
    this.code = code;
    this.class = options.class ?? "fatal";
    this.calendarId = options.calendarId;
    Object.defineProperties(this, { [BRAND]: { value: true }, messageWith: { value: messageWith } });
  }

  /** Holds across the ESM and CommonJS builds, which one program may load side by side. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must keep the ordinary prototype check
    if (this !== IcsError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  }

  toJSON(): { code: ErrorCode; class: ErrorClass; message: string } {
    return { code: this.code, class: this.class, message: this.message };
  }
}

/** Makes one of our own errors. Unlike the constructor, which defaults to `fatal`, it gives the code its usual class. */
export function icsError(code: ErrorCode, message: ErrorMessage, options: IcsErrorOptions = {}): IcsError {
  const classes: Partial<Record<ErrorCode, ErrorClass>> = USUAL_CLASS;
  return new IcsError(code, message, { ...options, class: options.class ?? classes[code] });
}

export function invalidArgument(message: ErrorMessage): IcsError {
  return icsError("invalid_argument", message);
}

/** Hands the error to `onError`, or throws it when the caller gave none. */
export function reportOrThrow(error: IcsError, onError: ErrorHandler | undefined): void {
  if (!onError) throw error;
  onError(error);
}
