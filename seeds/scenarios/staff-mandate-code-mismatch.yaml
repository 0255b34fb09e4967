title: A client-specific file has another account's mandate code
area: Document management
description: The check keeps one client's report from reaching another.
persona: contributor@assetmanager.example
page: /add-client-document/acc-1001
steps:
  - upload: ITVAL003 Quarterly report.pdf
expect:
  - see: The client specific document that you uploaded does not match the mandate code
  - see: Its file name must contain NLWAT001
