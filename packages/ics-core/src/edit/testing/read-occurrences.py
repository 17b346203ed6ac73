"""Reads a JSON list of calendars on standard input, and prints the occurrences of each before the given date."""

import datetime
import json
import sys

import icalendar
import recurring_ical_events


def text(value):
    if isinstance(value, datetime.datetime):
        return value.astimezone(datetime.timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    return value.isoformat()


def rows(source):
    events = recurring_ical_events.of(icalendar.Calendar.from_ical(source)).between((2027, 1, 1), (2028, 1, 1))
    for event in events:
        done = "true" if "X-ICS-DONE" in event else "false"
        yield f"{text(event['DTSTART'].dt)} {text(event['DTEND'].dt)} {event['UID']} {event['SUMMARY']} {done}"


print(json.dumps([sorted(row for row in rows(source) if row < sys.argv[1]) for source in json.load(sys.stdin)]))
