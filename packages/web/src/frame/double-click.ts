/**
 * Drops the second half of a double click when it lands on something that the first half brought there: a dialog's
 * button, or the next task of a list. Returns the function that stops this.
 */
export function guardDoubleClicks(): () => void {
  let first: EventTarget | null = null;
  function check(press: MouseEvent): void {
    if (press.type === "mousedown" && press.detail === 1) first = press.target;
    if (press.detail < 2 || press.target === first) return;
    press.preventDefault();
    press.stopPropagation();
  }
  const stop = new AbortController();
  for (const type of ["mousedown", "click"] as const)
    addEventListener(type, check, { capture: true, signal: stop.signal });
  return () => stop.abort();
}
