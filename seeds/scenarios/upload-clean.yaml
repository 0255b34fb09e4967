title: A clean file is scanned and submitted
area: Uploads
description: The scan needs a second check. The deal captain hears of the submission.
persona: client@pension.example
page: /document-store/req-101/acc-1001
scanner: { outcome: clean, afterPolls: 1 }
steps:
  - upload: Signatory list.pdf
  - see: Scanning for malware
  - see: Uploaded successfully
  - click: Submit
expect:
  - see: Your document has been submitted
  - mail: Authorised signatory list
    to: manager@assetmanager.example
