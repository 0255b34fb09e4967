title: An expired document is refused
area: Documents
description: A failed fetch of a document leads to account selection, as unauthorised.
persona: client@pension.example
page: /document-store/doc-903/acc-1001
expect:
  - see: You are not authorized to view that page
  - url: /select-client
