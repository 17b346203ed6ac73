# Every setting that the release knows.
timezone: Europe/Berlin
me: [me@example.org]
working_hours: mon-thu 09:00-17:00; fri 09:00-13:00
working_days: mon-fri
default_calendar: dav/home
cache_ttl_seconds: 300
max_stale_seconds: 86400
fetch_timeout_seconds: 30
max_feed_bytes: 1000000
max_description_chars: 500
state_dir: state
auth_token: the-token-of-the-fixture
host: 127.0.0.1
port: 8001
path: /calendar
allow_writes: true
allowed_hosts: [calendar.example.com]
allowed_origins: ["https://app.example.com"]
trust_proxy: 1
people:
  ana: { calendars: [shared], emails: [ana@example.com], timezone: America/New_York, working_hours: 08:00-16:00, working_days: mon-thu }
feeds:
  - { id: busy, calendars: [dav, goog], busy_only: true, days: 60, token: the-token-of-the-feed }
calendars:
  - id: dav
    caldav: { url: "http://127.0.0.1:41001/", username: me, password: "${ICS_DAV_PASSWORD}" }
  - id: solo
    caldav: { url: "http://127.0.0.1:41001/me/home/", username: me, password: "${ICS_DAV_PASSWORD}" }
    busy: never
    all_day: free
    write: none
  - { id: goog, google: { calendar: primary } }
  - { id: shared, google: { calendar: shared@example.com, account: work } }
  - { id: work, description: Meetings, url: http://127.0.0.1:41001/feeds/work.ics?key=secret, me: [ me@work.example.com ] }
  - { id: club, url: http://me:secret@127.0.0.1:41001/feeds/club.ics }
