title: A call never answers
area: Faults and time
description: The portal's time limit is cut from 30 to 4 seconds, to shorten the wait.
persona: client@pension.example
page: /document-store/acc-1001
config: { requestTimeoutMs: 4000 }
faults:
  - match: { endpoint: listDocuments }
    effect: { kind: hang }
expect:
  - see: The server took too long to answer
