title: A batch meets malware, a cut and a lost reply
area: Document management
description: Each file ends in its own way. Running the whole batch again after a reload publishes nothing twice.
persona: admin@assetmanager.example
page: /add-documents
steps:
  - { upload: ITVAL003 letter.pdf, content: virus }
  - see: The malware scan found a threat in this file
  - addFault: { match: { endpoint: PutObject }, effect: { kind: drop }, times: 1 }
  - upload: BESCH002 letter.pdf
  - see: Your upload could not be submitted due to an error.
  - upload: [NLWAT001 letter.pdf, Letter.pdf]
  - see: '4 files: 1 ready, 1 held back, 2 failed'
  - click: Retry BESCH002 letter.pdf
  - { fill: Title pattern, with: 'Year-end letter {code}' }
  - click: Other
  - { hold: createDocument, body: { portalAccountId: acc-1001 } }
  - click: Publish 2 documents
  - click: Publish
  - { release: createDocument, drop: true }
  - see: '4 files: 2 published, 1 held back, 1 failed'
  - reload: true
  - { fill: Title pattern, with: 'Year-end letter {code}' }
  - upload: [NLWAT001 letter.pdf, BESCH002 letter.pdf, ITVAL003 letter.pdf]
  - see: '3 files: 1 ready, 2 held back'
  - see: Already published
  - click: Other
  - click: Publish 1 document
  - click: Publish
expect:
  - see: '3 files: 1 published, 2 held back'
  - { called: createDocument, count: 3 }
  - { rows: documents, where: { title: Year-end letter NLWAT001 }, count: 1 }
