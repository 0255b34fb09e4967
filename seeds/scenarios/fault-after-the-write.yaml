title: A submission is stored, but its reply is lost
area: Faults and time
description: The gateway times out after the write has committed. The portal reads the request again, finds it submitted, and says so.
persona: client@pension.example
page: /document-store/req-101/acc-1001
faults:
  - match: { endpoint: submitDocument }
    effect: { kind: fail-after-commit, status: 504 }
    times: 1
steps:
  - upload: Signatory list.pdf
  - see: Uploaded successfully
  - click: Submit
expect:
  - see: Your document has been submitted
  - notSee: could not be submitted
  - mail: Authorised signatory list
    to: manager@assetmanager.example
