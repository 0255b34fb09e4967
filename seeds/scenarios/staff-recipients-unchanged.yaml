title: The recipients are saved with only the wish for a mail changed
area: Document management
description: The mail goes only to accounts that are added, so nothing is sent and no success is claimed.
persona: admin@assetmanager.example
page: /document-access/doc-10001
steps:
  - click: Change recipients
  - click: Send notifications by e-mail *
  - click: Save changes
expect:
  - see: There was nothing to change.
  - rulesHold: true-outcome
