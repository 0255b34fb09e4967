title: Adding a document fails, and a second try needs no retyping
area: Document management
persona: contributor@assetmanager.example
page: /add-client-document/acc-1001
faults:
  - match: { endpoint: createDocument }
    effect: { kind: status, status: 500 }
    times: 1
steps:
  - upload: NLWAT001 Side letter.pdf
  - see: Uploaded successfully
  - click: Next
  - click: Legal
  - click: Next
  - see: Step 3 of 4
  - click: Next
  - click: Add document
  - see: Your document could not be submitted due to an error.
  - click: Add document
expect:
  - see: Document has been added
  - mail: NLWAT001 Side letter
    to: client@pension.example
