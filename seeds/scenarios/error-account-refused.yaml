title: A 401 on the client fetch leads to account selection
area: Errors
description: The refusal is not remembered, so the account opens once the server allows it.
persona: client@pension.example
page: /dashboard/acc-1001
faults:
  - match: { endpoint: getClientAccount }
    effect: { kind: status, status: 401 }
steps:
  - see: You are not authorized to view that page
  - url: /select-client
  - clearFaults: true
  - click: Pensioenfonds Waterlinie
    role: link
expect:
  - url: /dashboard/acc-1001
  - see: Your relationship manager
