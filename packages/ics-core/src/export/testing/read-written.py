"""Reads a JSON list of calendars with icalendar, and prints the occurrences and the tasks of each."""

import datetime
import json
import sys

import icalendar
import recurring_ical_events


def time_of(line):
    return round(line.dt.timestamp() * 1000) if isinstance(line.dt, datetime.datetime) else line.dt.isoformat()


def listed(value):
    return [] if value is None else value if isinstance(value, list) else [value]


def person_of(line):
    return [str(line).removeprefix("mailto:"), line.params.get("CN", ""), line.params.get("ROLE") == "OPT-PARTICIPANT"]


def fields_of(item):
    return [
        *(str(item.get(name, "")) for name in ["UID", "SUMMARY", "DESCRIPTION", "X-NOTE"]),
        [person_of(line) for line in listed(item.get("ORGANIZER")) + listed(item.get("ATTENDEE"))],
        [-alarm["TRIGGER"].dt.total_seconds() / 60 for alarm in item.walk("VALARM")],
    ]


def read(text):
    calendar = icalendar.Calendar.from_ical(text)
    errors = [error for component in calendar.walk() for error in component.errors]
    assert not errors, errors
    events = recurring_ical_events.of(calendar).between((2026, 12, 1), (2029, 1, 1))
    return [[time_of(one["DTSTART"]), time_of(one["DTEND"]), *fields_of(one)] for one in events] + [
        [time_of(task["DUE"]), str(task["UID"]), str(task["SUMMARY"])] for task in calendar.walk("VTODO")
    ]


json.dump([read(text) for text in json.load(sys.stdin.buffer)], sys.stdout)
