title: My funds fails to load, and the other lists work
area: Funds
persona: client@pension.example
page: /funds-overview/acc-1001
faults:
  - match: { endpoint: listMyFunds }
    effect: { kind: status, status: 500 }
steps:
  - see: Something went wrong while retrieving data. Please try again later.
  - click: All funds
    role: tab
expect:
  - see: 1–25 of
  - notSee: Something went wrong
