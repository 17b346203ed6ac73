/** Asks the user at a terminal. Without one, nothing is asked. */
export interface Questions {
  /** `check` gives the reason why an answer is refused, and the question is then asked again. */
  text(message: string, check: (answer: string) => string | undefined): Promise<string>;
  /** Keeps the answer off the screen. */
  secret(message: string): Promise<string>;
  confirm(message: string, byDefault: boolean): Promise<boolean>;
}
