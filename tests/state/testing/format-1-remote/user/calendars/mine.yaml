target: goog
timezone: Europe/Berlin
project: released
events:
  - id: focus
    title: Focus
    start: 2025-03-11T09:30
    duration: 15m
    rrule: FREQ=DAILY;COUNT=3
    except: [2025-03-12]
    overrides: [{ occurrence: 2025-03-13, start: 2025-03-13T11:00, title: Late focus }]
    location: Room 4
    description: Be brief.
    attendees: [ana@example.com]
    reminders: [10m]
  - { id: mine-offsite, title: Focus day, start: 2025-03-14, end: 2025-03-14, busy: true }
