title: The malware scan does not finish
area: Uploads
description: The portal gives up after five checks, which take eight seconds.
persona: client@pension.example
page: /document-store/req-101/acc-1001
scanner: { outcome: timeout }
steps:
  - upload: Signatory list.pdf
expect:
  - see: The scanning of the file(s) for malware is taking longer than expected. Please try again
