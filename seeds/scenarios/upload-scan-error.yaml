title: The malware scan cannot be checked
area: Uploads
description: A file without a verdict is not accepted.
persona: client@pension.example
page: /document-store/req-101/acc-1001
scanner: { outcome: error }
steps:
  - upload: Signatory list.pdf
expect:
  - see: An error occurred while uploading the file(s). Please try again
