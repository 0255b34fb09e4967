title: A section of the board pack fails
area: Portfolio
description: Printing waits until the section has loaded or is unticked. A print from the browser's menu names it on the cover.
persona: client@pension.example
page: /board-pack/acc-1001
faults:
  - match: { endpoint: getStatementOfChanges }
    effect: { kind: status, status: 500 }
steps:
  - see: This pack is incomplete
  - clearFaults: true
  - click: Try again
expect:
  - see: From opening to closing value
  - notSee: This pack is incomplete
