title: A submission is stored after the portal has stopped waiting for it
area: Faults and time
description: The request is held past the time limit. The portal says that it does not know, keeps looking, and tells the client when it has arrived.
tags: [race]
persona: client@pension.example
page: /document-store/req-101/acc-1001
config: { requestTimeoutMs: 4000 }
steps:
  - upload: Signatory list.pdf
  - see: Uploaded successfully
  - { hold: submitDocument, at: request }
  - click: Submit
  - see: It is not known whether this went through
  - notSee: could not be submitted
  - release: submitDocument
expect:
  - see: Your document has been submitted
  - { called: submitDocument, count: 1 }
  - { mail: Authorised signatory list, to: manager@assetmanager.example, count: 1 }
