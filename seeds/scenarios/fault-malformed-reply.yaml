title: A reply is cut short
area: Faults and time
persona: client@pension.example
page: /document-store/acc-1001
faults:
  - match: { endpoint: listDocuments }
    effect: { kind: malformed }
expect:
  - see: The server sent a reply that could not be read
