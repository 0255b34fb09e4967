title: Two files, a wrong type, an empty file and an oversized one
area: Uploads
description: Each is refused before anything is sent, and the comment stays.
persona: client@pension.example
page: /document-store/req-101/acc-1001
steps:
  - fill: Comment (optional)
    with: Signed last week
  - upload: [One.pdf, Two.pdf]
  - see: Only one file is allowed
  - upload: Setup.exe
  - see: Setup.exe has invalid file type and couldn't be uploaded.
  - upload: Empty.pdf
    content: empty
  - see: The file uploaded is empty/corrupted, please upload a valid file.
  - upload: Scans.pdf
    size: 1.1 GB
  - see: Scans.pdf exceeds size limit and couldn't be uploaded.
  - upload: REPORT.PDF
  - see: Uploaded successfully
  - click: Submit
expect:
  - see: Your document has been submitted
  - see: Signed last week
