import { invalidArgument } from "./ics-error.js";

type Options = Readonly<Record<string, unknown>>;

/** The names that people give an option by mistake, often because another library calls it so. */
export interface Misnomer {
  /** Separated by spaces. The option's own name in another case, or with underscores, is always among them. */
  names?: string;
  /** Whether ignoring this value would give a wrong result. By default, any value that is not empty would. */
  matters?(value: unknown, options: Options): boolean;
  /** What to do, when renaming is not enough. */
  advice?: string;
  /** Set for an option that we do not have under any name. It says what to do instead. */
  instead?: string;
}

/** For each option of a function, its misnomers. A string is short for `{ names }`. */
export type Misnomers = Readonly<Record<string, Misnomer | string>>;

const plain = (name: string): string => name.replace(/[_-]/g, "").toLowerCase();
const hasValue = (value: unknown): boolean => Boolean(value) && !(Array.isArray(value) && value.length === 0);

/** The entries of each table by their names in plain form. */
const indexes = new WeakMap<Misnomers, Map<string, [right: string, Misnomer]>>();

function entryFor(name: string, table: Misnomers): [right: string, Misnomer] | undefined {
  let index = indexes.get(table);
  if (!index) {
    index = new Map();
    for (const [right, entry] of Object.entries(table)) {
      const misnomer = typeof entry === "string" ? { names: entry } : entry;
      for (const one of [right, ...(misnomer.names?.match(/\S+/g) ?? [])]) index.set(plain(one), [right, misnomer]);
    }
    indexes.set(table, index);
  }
  return index.get(plain(name));
}

/**
 * Refuses an option that is plainly meant but has the wrong name, unless the right one is given too. Any other extra key
 * is harmless, since programs share one object between calls.
 */
export function checkNames(options: unknown, ...tables: Misnomers[]): void {
  if (typeof options !== "object" || options === null) return;
  const given = options as Options;
  for (const name of Object.keys(given)) {
    if (tables.some((table) => Object.hasOwn(table, name) && !(table[name] as Misnomer).instead)) continue;
    const value = given[name];
    if (value === undefined || value === null) continue;
    for (const table of tables) {
      const [right, misnomer] = entryFor(name, table) ?? [];
      if (right === undefined || !misnomer) continue;
      const { matters = hasValue, advice = "Rename it.", instead } = misnomer;
      if (!matters(value, given)) continue;
      if (instead) throw invalidArgument(`There is no option ${name}. ${instead}`);
      if (given[right] === undefined) throw invalidArgument(`The option ${name} is called ${right} here. ${advice}`);
    }
  }
}

/**
 * Checks the names, and returns the options as a plain object. Those of a class, such as an occurrence, may be getters,
 * which a later copy would lose. A getter is read only if a table has its name.
 */
export function plainOptions<Given>(options: Given, ...tables: Misnomers[]): Given {
  checkNames(options, ...tables);
  if (typeof options !== "object" || options === null || Object.getPrototypeOf(options) === Object.prototype)
    return options;
  const names = tables.flatMap(Object.keys).filter((name) => name in options);
  return { ...options, ...Object.fromEntries(names.map((name) => [name, (options as Options)[name]])) };
}
