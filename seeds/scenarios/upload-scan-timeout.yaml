title: The malware scan does not finish
area: Uploads
description: The portal gives up on the second file after five checks, which take eight seconds. The first is not submitted without it.
persona: client@pension.example
page: /document-store/req-101/acc-1001
scanner: { outcome: timeout, nth: 2 }
steps:
  - upload: Cover letter.pdf
  - see: Uploaded successfully
  - click: Add another file
  - upload: Signatory list.pdf
  - see: Upload failed
  - click: Submit
expect:
  - see: The scanning of the file(s) for malware is taking longer than expected. Please try again
  - see: Retry or remove the file that did not arrive.
