export const DEMO_ME = "me@example.com";

/** Every rhythm below repeats after this many weeks. */
export const CYCLE_WEEKS = 12;

export type Day = "MO" | "TU" | "WE" | "TH" | "FR" | "SA" | "SU";

export interface DemoEvent {
  uid: string;
  title: string;
  on: Day[];
  /** `09:30`; absent for an all-day event. */
  at?: string;
  /** Minutes, or days when all-day. */
  length: number;
  /** Happens in the weeks whose number leaves `week` when divided by `every`. Defaults to every week. */
  rhythm?: [every: number, week: number];
  /** Written as single events, not as a series. */
  single?: true;
  /** In some weeks one instance is at another time, or, without one, left out. */
  exceptions?: { on: Day; rhythm: [every: number, week: number]; at?: string }[];
  /** More content lines. */
  lines?: string[];
}

export interface DemoTask {
  uid: string;
  title: string;
  /** Days from today. */
  dueIn?: number;
  /** More content lines. */
  lines?: string[];
}

export interface DemoCalendar {
  name: string;
  description: string;
  /** Absent for my calendars. Their times float, so that they look right in every zone. */
  person?: { timezone: string; workingHours: string };
  events: DemoEvent[];
  tasks?: DemoTask[];
}

const WEEKDAYS: Day[] = ["MO", "TU", "WE", "TH", "FR"];

function meeting(organizer: string, guests: string[], myAnswer = "ACCEPTED"): string[] {
  return [
    `ORGANIZER:mailto:${organizer}@example.com`,
    `ATTENDEE;PARTSTAT=${myAnswer}:mailto:${DEMO_ME}`,
    ...guests.map((guest) => `ATTENDEE;PARTSTAT=ACCEPTED:mailto:${guest}@example.com`),
  ];
}

function video(room: string): string {
  return `CONFERENCE;VALUE=URI;FEATURE=VIDEO:https://meet.example.com/${room}`;
}

const REMINDER = ["BEGIN:VALARM", "ACTION:DISPLAY", "DESCRIPTION:Reminder", "TRIGGER:-PT10M", "END:VALARM"];

// biome-ignore format: one event a line reads like a timetable
const WORK: DemoEvent[] = [
  { uid: "standup", title: "Standup", on: WEEKDAYS, at: "09:30", length: 15,
    exceptions: [{ on: "WE", rhythm: [2, 0], at: "10:15" }, { on: "FR", rhythm: [4, 1] }],
    lines: [...meeting("me", ["ben", "cy"]), video("standup"), ...REMINDER] },
  { uid: "planning", title: "Sprint planning", on: ["MO"], at: "10:00", length: 90, rhythm: [2, 0],
    lines: [...meeting("ben", ["ben", "cy"], "NEEDS-ACTION"), "LOCATION:Room 2", "DESCRIPTION:Bring your estimates.\\nWe start with the backlog."] },
  { uid: "roadmap", title: "Roadmap review", on: ["MO"], at: "14:00", length: 60, rhythm: [2, 1], single: true, lines: [...meeting("ana", ["ana"]), video("roadmap")] },
  { uid: "one-to-one", title: "1:1 with Ana", on: ["TU"], at: "15:00", length: 30, lines: [...meeting("ana", ["ana"]), video("ana")] },
  { uid: "design-review", title: "Design review", on: ["TU"], at: "11:00", length: 60, lines: [...meeting("ben", ["ben"]), "LOCATION:Room 4"] },
  { uid: "focus", title: "Focus time", on: ["WE"], at: "13:00", length: 120 },
  { uid: "interview", title: "Interview: backend engineer", on: ["WE"], at: "11:00", length: 45, rhythm: [3, 1], single: true, lines: ["LOCATION:Room 1"] },
  { uid: "vendor", title: "Vendor webinar", on: ["WE"], at: "16:00", length: 60, rhythm: [4, 2], single: true, lines: meeting("sales", [], "DECLINED") },
  { uid: "team-lunch", title: "Team lunch", on: ["TH"], at: "12:00", length: 60, lines: ["LOCATION:Café on the corner"] },
  { uid: "customer-call", title: "Customer call", on: ["TH"], at: "15:30", length: 60, lines: [...meeting("ana", ["ana"]), video("customer")] },
  { uid: "demo", title: "Demo and retro", on: ["FR"], at: "14:00", length: 60, rhythm: [2, 1], lines: [...meeting("ben", ["ana", "ben"]), video("demo")] },
  { uid: "budget", title: "Budget check-in", on: ["FR"], at: "11:00", length: 30, rhythm: [2, 0], single: true },
  { uid: "release", title: "Release day", on: ["TH"], length: 1, rhythm: [2, 1] },
  { uid: "on-call", title: "On call", on: ["MO"], length: 3, rhythm: [2, 0] },
];

// biome-ignore format: one event a line reads like a timetable
const HOME: DemoEvent[] = [
  { uid: "run", title: "Morning run", on: ["TU", "FR"], at: "07:00", length: 45 },
  { uid: "choir", title: "Choir", on: ["WE"], at: "19:00", length: 90, exceptions: [{ on: "WE", rhythm: [6, 3] }], lines: ["LOCATION:Community hall"] },
  { uid: "dentist", title: "Dentist", on: ["TH"], at: "16:00", length: 45, rhythm: [4, 0], single: true, lines: ["LOCATION:12 Mill Lane", ...REMINDER] },
  { uid: "bike", title: "Collect the bike", on: ["TH"], at: "16:15", length: 30, rhythm: [4, 2], single: true },
  { uid: "physio", title: "Physio", on: ["TU"], at: "11:30", length: 45, rhythm: [2, 1], single: true },
  { uid: "dinner", title: "Dinner with friends", on: ["FR"], at: "19:30", length: 150, rhythm: [2, 0], single: true },
  { uid: "market", title: "Farmers' market", on: ["SA"], at: "10:00", length: 90, exceptions: [{ on: "SA", rhythm: [6, 5] }] },
  { uid: "coast", title: "Weekend at the coast", on: ["SA"], length: 2, rhythm: [6, 5], single: true },
  { uid: "family-call", title: "Family call", on: ["SU"], at: "18:00", length: 45 },
  { uid: "recycling", title: "Recycling", on: ["MO"], length: 1, rhythm: [2, 1] },
];

// biome-ignore format: one task a line
const WORK_TASKS: DemoTask[] = [
  { uid: "expenses", title: "File the travel expenses", dueIn: -2, lines: ["PRIORITY:5"] },
  { uid: "report", title: "Send the quarterly report", dueIn: 3, lines: ["PRIORITY:1"] },
  { uid: "figures", title: "Collect the figures", dueIn: 3, lines: ["RELATED-TO:report@example.com"] },
  { uid: "outline", title: "Write the outline", lines: ["RELATED-TO:report@example.com", "STATUS:COMPLETED"] },
];

const HOME_TASKS: DemoTask[] = [
  { uid: "plants", title: "Water the plants", dueIn: 1, lines: ["RRULE:FREQ=WEEKLY"] },
  { uid: "passport", title: "Renew the passport", lines: ["PRIORITY:9"] },
];

/** Each weekday has free time, and each week has one conflict. */
export const DEMO_CALENDARS: Record<string, DemoCalendar> = {
  work: { name: "Work", description: "Meetings and focus time", events: WORK, tasks: WORK_TASKS },
  home: { name: "Home", description: "Appointments and evenings", events: HOME, tasks: HOME_TASKS },
  ana: {
    name: "Ana",
    description: "A colleague in New York",
    person: { timezone: "America/New_York", workingHours: "08:00-16:00" },
    events: [
      { uid: "ana-pipeline", title: "Pipeline review", on: ["MO", "TH"], at: "08:30", length: 60 },
      { uid: "ana-lunch", title: "Lunch", on: WEEKDAYS, at: "12:00", length: 45 },
      { uid: "ana-visit", title: "Customer visit", on: ["WE"], at: "10:00", length: 120, rhythm: [2, 0] },
    ],
  },
  ben: {
    name: "Ben",
    description: "A colleague in London",
    person: { timezone: "Europe/London", workingHours: "09:00-17:30" },
    events: [
      { uid: "ben-triage", title: "Bug triage", on: ["MO", "WE"], at: "11:00", length: 45 },
      { uid: "ben-pairing", title: "Pairing", on: ["TU"], at: "13:00", length: 90 },
      { uid: "ben-off", title: "Day off", on: ["FR"], length: 1, rhythm: [4, 0], lines: ["TRANSP:OPAQUE"] },
    ],
  },
  cy: {
    name: "Cy",
    description: "A colleague in Bengaluru",
    person: { timezone: "Asia/Kolkata", workingHours: "11:00-20:00" },
    events: [
      { uid: "cy-handover", title: "Support handover", on: WEEKDAYS, at: "11:30", length: 30 },
      { uid: "cy-platform", title: "Platform sync", on: ["TU", "TH"], at: "16:00", length: 60 },
    ],
  },
};
