title: Storage refuses a download link
area: Documents
description: A browser says nothing about such a download, so the portal must.
persona: client@pension.example
page: /document-store/req-105/acc-1001
faults:
  - match: { endpoint: GetObject }
    effect: { kind: status, status: 403 }
    times: 1
steps:
  - click: Download
  - see: The file could not be fetched
  - click: Download Articles of association.pdf
expect:
  - downloaded: Articles of association.pdf
