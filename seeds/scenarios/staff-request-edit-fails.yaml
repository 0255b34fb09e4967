title: A deal captain's edit of a request fails once, then succeeds
area: Document management
persona: manager@assetmanager.example
page: /edit-document/req-101?clientId=acc-1001
faults:
  - match: { endpoint: updateRequest }
    effect: { kind: status, status: 503 }
    times: 1
steps:
  - fill: Title
    with: Signatory list with specimens
  - click: Save changes
  - see: Your request could not be updated due to an error.
  - click: Save changes
expect:
  - see: Request has been updated
  - url: /document-store/req-101/acc-1001
  - see: Signatory list with specimens
