title: All funds fails to load, and a retry recovers
area: Funds
persona: client@pension.example
page: /funds-overview/acc-1001?tab=all-funds
faults:
  - match: { endpoint: listAllFunds }
    effect: { kind: status, status: 503 }
    times: 1
steps:
  - see: Something went wrong while retrieving data. Please try again later.
  - click: Try again
expect:
  - see: 1–25 of
