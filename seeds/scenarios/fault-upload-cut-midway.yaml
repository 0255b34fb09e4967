title: The connection drops halfway through an upload
area: Faults and time
description: The retry is throttled, so that the progress bar can be watched.
persona: client@pension.example
page: /document-store/req-101/acc-1001
faults:
  - match: { endpoint: PutObject }
    effect: { kind: drop }
    times: 1
  - match: { endpoint: PutObject }
    effect: { kind: throttle, bytesPerSecond: 10000000 }
steps:
  - upload: Signatory list.pdf
    size: 20 MB
  - see: Upload failed
  - click: Retry
expect:
  - see: Uploaded successfully
