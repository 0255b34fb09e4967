title: A draft is refused, and saved at the second try
area: Documents
description: A refused attempt does not count as one that may have arrived, so the second try is really sent.
persona: client@pension.example
page: /requests/acc-1001
faults:
  - match: { endpoint: submitDocument }
    effect: { kind: status, status: 403 }
    times: 1
steps:
  - click: Save draft
    region: Ultimate beneficial owner declaration
  - click: Save draft
    region: Ultimate beneficial owner declaration
expect:
  - see: Your draft has been saved
  - rulesHold: true-outcome
