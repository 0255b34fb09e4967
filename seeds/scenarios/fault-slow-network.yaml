title: The document list arrives slowly
area: Faults and time
description: The first list trickles in, and the next is two seconds late.
persona: client@pension.example
page: /document-store/acc-1001
faults:
  - match: { endpoint: listDocuments }
    effect: { kind: throttle, bytesPerSecond: 10000 }
    times: 1
  - match: { endpoint: listDocuments }
    effect: { kind: delay, ms: 2000 }
steps:
  - choose: Market research
    from: Category
  - fill: Search*
    with: uberblick q3
  - click: Download Überblick Rentenmärkte Q3*
    first: true
expect:
  - downloaded: Überblick Rentenmärkte Q3 *.pdf
