title: The connection drops, and a retry recovers
area: Faults and time
persona: client@pension.example
page: /document-store/acc-1001
faults:
  - match: { endpoint: listDocuments }
    effect: { kind: drop }
    times: 1
steps:
  - see: The server could not be reached
  - click: Try again
expect:
  - see: 1–25 of
  - notSee: The server could not be reached
