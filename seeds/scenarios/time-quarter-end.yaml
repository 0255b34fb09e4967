title: A quarter ends overnight
area: Faults and time
description: On 30 September the figures still end with August, and the quarter's letter waits for its day. The next morning the client has it.
tags: [time]
today: 2026-09-30
persona: client@pension.example
page: /performance/acc-1001
data:
  - { create: document, values: { title: Letter on the third quarter, publicationDate: 2026-10-01 } }
steps:
  - see: 31 Aug 2026
  - goto: /document-store/acc-1001?search=Letter+on+the+third+quarter
  - see: Currently there are no documents to show
  - setClock: 2026-10-01
  - reload: true
expect:
  - see: Letter on the third quarter
  - see: 1 Oct 2026
