title: A revision request fails, then succeeds
area: Process
description: The dialog keeps its text after the failure.
persona: manager@assetmanager.example
page: /document-store/req-105/acc-1001
faults:
  - match: { endpoint: requestRevision }
    effect: { kind: status, status: 500 }
    times: 1
steps:
  - click: Request a revision
  - fill: What needs to change?
    with: The copy is not certified.
  - click: Request revision
  - see: Your request could not be updated due to an error.
  - click: Request revision
expect:
  - see: Request has been updated
  - see: Revision needed
  - mail: The copy is not certified.
    to: client@pension.example
