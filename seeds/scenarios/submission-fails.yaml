title: Saving and submitting fail, and nothing is lost
area: Documents
description: The uploaded file stays in the form until it is accepted.
persona: client@pension.example
page: /document-store/req-101/acc-1001
faults:
  - match: { endpoint: submitDocument }
    effect: { kind: status, status: 500 }
steps:
  - upload: Signatory list.pdf
  - see: Uploaded successfully
  - click: Save draft
  - see: Your changes could not be saved. Try saving again.
  - click: Submit
  - see: Your document could not be submitted due to an error.
  - clearFaults: true
  - click: Submit
expect:
  - see: Your document has been submitted
