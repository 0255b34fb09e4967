title: Staff delete a document
area: Document management
persona: contributor@assetmanager.example
page: /document-management/req-106
steps:
  - click: Delete
  - click: Delete
    dialog: Delete 'Chamber of commerce extract'?
expect:
  - see: Documents successfully deleted
  - url: /document-management?tab=requests
