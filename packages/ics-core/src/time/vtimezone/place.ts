import { distance } from "fastest-levenshtein";
import { spend } from "../../base/budget.js";
import { ianaZone } from "../named-zones.js";
import { windowsZoneName, zoneNameOfPlace } from "../windows-zones.js";
import type { Zone } from "../zone.js";

/** The zones of North America, each with the first letters of its abbreviations and its short name. */
const NORTH_AMERICAN = [
  ["P", "Pacific", "America/Los_Angeles"],
  ["M", "Mountain", "America/Denver"],
  ["C", "Central", "America/Chicago"],
  ["E", "Eastern", "America/New_York"],
  ["A", "Atlantic", "America/Halifax"],
  ["N", "Newfoundland", "America/St_Johns"],
  ["AK", "Alaska", "America/Anchorage"],
  ["H", "Hawaii", "Pacific/Honolulu"],
] as const;

/** `PST`, `PDT`, `PT` and `PST/PDT`, or `Pacific`, `US-Pacific` and `Pacific Standard Time (US & Canada)`. */
const NORTH_AMERICAN_NAME =
  /^(?:(AK|[A-Z])[SD]?T(?:\/\1DT)?|(?:US[ /_-])?([A-Z]+)(?:[ _](?:Standard|Daylight))?(?:[ _]Time(?:[ _]?Zone)?)?(?: \(?US (?:&|and) Canada\)?)?)$/i;

function northAmericanName(tzid: string): string | undefined {
  const [, letters, name] = NORTH_AMERICAN_NAME.exec(tzid) ?? [];
  const wanted = (letters ?? name)?.toLowerCase();
  return NORTH_AMERICAN.find((entry) => entry[letters ? 0 : 1].toLowerCase() === wanted)?.[2];
}

const IANA_PART =
  /(?<![a-z])(Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific|US|Canada)(?:\\?\/|%2F|[\\_-])([a-z]+(?:[ /_-][a-z]+){0,3})/i;

/** The zone of `TZID=Europe/Berlin`, `(CET) Europe/Berlin`, `Europe-Berlin` or `America/New York`. */
function embeddedZone(tzid: string): Zone | undefined {
  const [, area, rest = ""] = IANA_PART.exec(tzid) ?? [];
  for (let city = rest.replaceAll(" ", "_"); city !== ""; city = city.replace(/[/_-]?[a-z]+$/i, "")) {
    const zone = ianaZone(`${area}/${city}`);
    if (zone) return zone;
  }
  return undefined;
}

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");
const sorted = (letters: string): string => [...letters].sort().join("");
let namesByLetters: Map<string, string> | undefined;
let namesByCity: Map<string, string> | undefined;

function ianaNamesBy(keyOf: (name: string) => string): Map<string, string> {
  return new Map(Intl.supportedValuesOf("timeZone").map((name) => [keyOf(name), name]));
}

/** The IANA name for `New York`, `Eastern Time - New York`, or a list without commas such as `Amsterdam/Berlin/Bern`. */
function nameOfCities(label: string): string | undefined {
  namesByCity ??= ianaNamesBy((name) => lettersOf(name.replace(/.*\//, "")));
  const city = label.replace(/.* - /, "");
  // One word of a list proves nothing, as in `Central European`.
  const listed = label.split(/[ /_]+/).flatMap((word) => zoneNameOfPlace(word) ?? []);
  const agreed = listed.length > 1 && new Set(listed).size === 1 ? listed[0] : undefined;
  return zoneNameOfPlace(city) ?? namesByCity.get(lettersOf(city)) ?? agreed;
}

/** The IANA name that differs by one typing mistake, as `Europe/Berln` and `America/NewYork` do. */
function misspeltName(tzid: string): string | undefined {
  namesByLetters ??= ianaNamesBy(lettersOf);
  const typed = lettersOf(tzid);
  if (namesByLetters.has(typed)) return namesByLetters.get(typed);
  spend(namesByLetters.size * 2);
  const close = [...namesByLetters].filter(([letters]) => {
    const edits = Math.abs(letters.length - typed.length) > 1 ? Number.NaN : distance(letters, typed);
    return edits === 1 || (edits === 2 && sorted(letters) === sorted(typed));
  });
  return close.length === 1 ? close[0]?.[1] : undefined;
}

/** The place that a TZID without a definition plainly names, although it is neither an IANA nor a Windows name. */
export function placeNamedBy(written: string): Zone | undefined {
  const whole = written.slice(0, 200);
  // Misplaced quotes put the line's other parameters into the TZID.
  const tzid = whole.replace(/;[\w-]+=.*/, "");
  // Outlook numbers a zone when a file has several versions of it. Some producers drop the spaces of its name.
  const words = tzid.replace(/[ _-]?\(?\d+\)?$/, "").replace(/_|(?<=[a-z.])(?=[A-Z])/g, " ");
  const label = tzid.replace(/^(?:UTC|GMT) ?[+-][\d:.]+ /i, "");
  const name =
    northAmericanName(tzid) ??
    windowsZoneName(words) ??
    zoneNameOfPlace(label) ??
    nameOfCities(label) ??
    misspeltName(tzid) ??
    (tzid === whole ? undefined : tzid);
  return embeddedZone(whole) ?? (name === undefined ? undefined : ianaZone(name));
}
