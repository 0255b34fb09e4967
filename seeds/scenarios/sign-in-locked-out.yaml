title: Repeated wrong passwords lock a user out
area: Sign-in
description: Even the right password is refused until the lockout ends, after 15 minutes at most.
page: /login
data:
  - update: credentials
    where: { userId: 00000000-0000-4000-8000-000000000001 }
    set: { failedAttempts: 15, lastFailedAt: '{now}' }
steps:
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
  - see: Password attempts exceeded
  - advanceClock: 16 minutes
  - click: Sign in
expect:
  - url: /dashboard/acc-1001
