title: The test virus is hidden in a ZIP
area: Uploads
description: The scanner is set to clean, and still finds EICAR. Your own virus scanner may take the download away.
persona: client@pension.example
page: /document-store/req-101/acc-1001
steps:
  - upload: Signatories.zip
    content: virus
expect:
  - see: The malware scan found a threat in this file
  - notSee: Uploaded successfully
