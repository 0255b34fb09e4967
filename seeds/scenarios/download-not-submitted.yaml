title: An open request has nothing to download
area: Documents
description: The server finds no file, and the portal explains why.
persona: client@pension.example
page: /document-store/acc-1001?search=signatory
steps:
  - click: Download Authorised signatory list
expect:
  - see: Only submitted documents can be downloaded.
