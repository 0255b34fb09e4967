title: A password older than 90 days must be replaced
area: Sign-in
description: Every private page leads to the update, and the page that was asked for opens afterwards.
persona: expired@pension.example
page: /document-store/acc-1001
steps:
  - url: /force-reset
  - fill: Current password
    with: Workbench-1!
  - fill: New password
    with: Chosen-one-2
  - fill: Repeat new password
    with: Chosen-one-2
  - click: Change password
expect:
  - see: Password successfully changed!
  - url: /document-store/acc-1001
