title: A draft is saved with nothing entered
area: Documents
description: The portal sends nothing, because after a server's error it could not tell whether an empty draft had been stored.
persona: client@pension.example
page: /requests/acc-1001
faults:
  - match: { endpoint: submitDocument }
    effect: { kind: status, status: 500 }
steps:
  - click: Save draft
    region: Authorised signatory list
  - click: Save draft
    region: Authorised signatory list
expect:
  - see: There was nothing to change.
  - rulesHold: true-outcome
