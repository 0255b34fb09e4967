title: An old search is answered after a newer one
area: Faults and time
description: The reply to the first search is held until the second is on screen. When it arrives, the list stays with the second.
tags: [race]
persona: client@pension.example
page: /document-store/acc-1001
steps:
  - see: 1–25 of
  - hold: listDocuments
    query: { search: report }
  - fill: Search*
    with: report
  - held: listDocuments
  - fill: Search*
    with: zeppelin
  - see: Currently there are no documents to show
  - release: listDocuments
expect:
  - called: listDocuments
    query: { search: report }
    count: 1
  - see: Currently there are no documents to show
