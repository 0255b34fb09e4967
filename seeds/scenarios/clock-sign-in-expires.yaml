title: A sign-in ends after 30 days
area: Faults and time
description: An expired ID token is refreshed unseen, until the refresh token expires as well.
persona: client@pension.example
page: /document-store/acc-1001
steps:
  - see: 1–25 of
  - advanceClock: 2 hours
  - click: Next page
  - see: 26–50 of
  - advanceClock: 31 days
  - reload: true
expect:
  - url: /login
