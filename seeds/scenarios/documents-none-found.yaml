title: No document matches
area: Documents
description: An empty list offers the way back.
persona: client@pension.example
page: /document-store/acc-1001?search=zeppelin
steps:
  - see: Currently there are no documents to show
  - click: Clear filters
expect:
  - see: 1–25 of
