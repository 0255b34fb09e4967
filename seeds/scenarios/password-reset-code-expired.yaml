title: A verification code expires after an hour
area: Sign-in
description: It reads as any refused code does, so that the page does not tell who has access.
page: /forgot-password
steps:
  - fill: E-mail address
    with: client@pension.example
  - click: Send code
  - url: /reset-password
  - advanceClock: 61 minutes
  - fill: Verification code
    with: '{mailCode}'
  - fill: New password
    with: Chosen-one-2
  - fill: Repeat new password
    with: Chosen-one-2
  - click: Reset password
expect:
  - see: Invalid verification code provided, please try again.
