title: A colleague deletes a request while the client answers it
area: Faults and time
description: The answer is held before it reaches its handler, and staff delete the request meanwhile.
tags: [race]
persona: client@pension.example
page: /document-store/req-101/acc-1001
steps:
  - upload: Signatory list.pdf
  - see: Uploaded successfully
  - { hold: submitDocument, at: request }
  - click: Submit
  - held: submitDocument
  - { callAs: admin@assetmanager.example, call: deleteDocuments, body: { documentIds: [req-101] } }
  - release: submitDocument
expect:
  - { called: submitDocument, status: 404 }
  - { mail: Authorised signatory list, to: manager@assetmanager.example, count: 0 }
  - { rows: documents, where: { id: req-101 }, count: 0 }
  - notSee: Your document has been submitted
