import { RE2JS } from "re2js";
import { spend } from "../base/budget.js";
import { invalidArgument } from "../base/ics-error.js";
import { foldText, oneLine } from "../base/text.js";
import type { EventRecord } from "../model/event-record.js";
import { Name } from "../syntax/indexing/cursor.js";
import { contains, fieldsOf, folded, hasWords, LONGEST_TERM, tooMuchText } from "./words.js";

const LONGEST_PATTERN = 1000;
const LARGEST_PROGRAM = 5000;

/** What to look for. At least one is needed, and all that are given must match. */
export interface SearchTerms {
  /** Words that must all be in the title, description or location. Case and accents are ignored. */
  query?: string | undefined;
  /** A pattern in RE2 syntax over the same fields, ignoring case. It runs in linear time. */
  regex?: string | undefined;
  /** Part of the name or address of an attendee or the organizer. */
  attendee?: string | undefined;
  /** Part of the location. */
  location?: string | undefined;
}

type Test = (record: EventRecord) => boolean;

function compile(pattern: string): RE2JS {
  const tooLarge = `The regex is too large: the limits are ${LONGEST_PATTERN} characters and ${LARGEST_PROGRAM} steps. Simplify it.`;
  if (pattern.length > LONGEST_PATTERN) throw invalidArgument(tooLarge);
  let regex: RE2JS;
  try {
    regex = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const cause = oneLine(error instanceof Error ? error.message : "").replace("(?i)", "");
    throw invalidArgument(
      `The regex cannot be used (${cause}). Use RE2 syntax, which has no lookaround or backreferences.`,
    );
  }
  if (regex.programSize() > LARGEST_PROGRAM) throw invalidArgument(tooLarge);
  return regex;
}

function matchesRegex(pattern: string): Test {
  const regex = compile(pattern);
  // At worst, every step of the program is tried on every character.
  const stepsPerChar = 2 + 0.3 * regex.programSize();
  const matches = (field: string): boolean => {
    spend((field.length + 1) * stepsPerChar, tooMuchText);
    return regex.test(field);
  };
  return (record) => fieldsOf(record).some((field, index) => (field !== "" || index === 0) && matches(field));
}

function hasPerson(part: string): Test {
  const wanted = foldText(part);
  return ({ details: { attendees, organizer } }) =>
    [...attendees, ...(organizer ? [organizer] : [])].some(({ name = "", email }) =>
      contains(folded(`${name}\n${email}`), wanted),
    );
}

function isAt(part: string): Test {
  const wanted = foldText(part);
  return (record) => contains(folded(record.text(Name.LOCATION)), wanted);
}

export function matcherFor({ query, regex, attendee, location }: SearchTerms, hasOtherTerm = false): Test {
  if ([query, regex, attendee, location].some((term) => term !== undefined && typeof term !== "string")) {
    throw invalidArgument("query, regex, attendee and location are strings. For a RegExp, pass its source.");
  }
  if ([query, attendee, location].some((term = "") => term.length > LONGEST_TERM))
    throw invalidArgument("query, attendee and location are limited to 1,000 characters each. Give a shorter one.");
  const tests: Test[] = [];
  if (location?.trim()) tests.push(isAt(location.trim()));
  if (query?.trim()) tests.push(hasWords(query.trim()));
  if (attendee?.trim()) tests.push(hasPerson(attendee.trim()));
  if (regex) tests.push(matchesRegex(regex));
  if (tests.length === 0 && !hasOtherTerm)
    throw invalidArgument("There is nothing to search for. Give a query, a regex, an attendee or a location.");
  return (record) => tests.every((test) => test(record));
}
