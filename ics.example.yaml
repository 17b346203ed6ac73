# Copy this to ics.yaml, which git and Docker ignore. docs/configuration.md has every key.
timezone: Europe/Berlin
me: [me@example.com]
working_hours: 09:00-17:00
working_days: mon-fri

calendars:
  - id: work
    description: Client meetings
    url: https://example.com/your-secret-link.ics
    # Events that are known to be unreadable, and need not make an answer incomplete:
    # ignore: [broken@example.com]
# For the HTTP server, which does not start without a token. Make one with `openssl rand -hex 32`, and
# put it here or in ICS_AUTH_TOKEN.
# auth_token:
allow_writes: false

# Behind a reverse proxy, or for other containers, which call it by its service's name:
# allowed_hosts: [calendar.example.com, ics]
# trust_proxy: 1

# `ics mirror` blocks the time of some calendars in another, which must be under calendars too:
# mirrors:
#   - { id: block-home, from: [work], to: home, busy_only: true, title: Busy, days: 60 }

# Sends invitations and answers by mail, for calendars whose server does not:
# smtp: { host: mail.example.com, port: 465, username: me, password: "${ICS_SMTP_PASSWORD}", from: me@example.com }
