title: The link and then the transfer fail, and a retry recovers
area: Uploads
description: Each stage has its own message, and the file need not be chosen again.
persona: client@pension.example
page: /document-store/req-101/acc-1001
faults:
  - match: { endpoint: generateLinks }
    effect: { kind: status, status: 500 }
    times: 1
  - match: { endpoint: PutObject }
    effect: { kind: status, status: 503 }
    times: 1
steps:
  - upload: Signatory list.pdf
  - see: Upload request failed
  - click: Retry
  - see: Your upload could not be submitted due to an error.
  - click: Retry
expect:
  - see: Uploaded successfully
