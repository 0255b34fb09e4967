title: A new client, with a user, a document and a request
area: Documents
description: Builders make all of it. Copy this file to start a scenario with data of its own.
persona: eva@tulp.example
page: /document-store/acc-tulp
data:
  - create: account
    values: { id: acc-tulp, name: Pensioenfonds Tulp }
  - create: user
    values: { email: eva@tulp.example, accountId: acc-tulp }
  - create: document
    count: 30
    values: { title: 'Board letter {n}', accountId: acc-tulp }
steps:
  - see: 1–25 of 30
  - changeData:
      - create: request
        values: { title: Signed board resolution, accountId: acc-tulp }
  - goto: /document-store/acc-tulp?search=resolution
expect:
  - see: Signed board resolution
