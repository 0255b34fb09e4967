title: An expired password cannot be set again with a reset code
area: Sign-in
page: /forgot-password
steps:
  - fill: E-mail address
    with: expired@pension.example
  - click: Send code
  - url: /reset-password
  - fill: Verification code
    with: '{mailCode}'
  - fill: New password
    with: Workbench-1!
  - fill: Repeat new password
    with: Workbench-1!
  - click: Reset password
expect:
  - see: Choose a password that you have not used before.
