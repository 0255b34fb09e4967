title: Changing a password needs the current one
area: Sign-in
persona: client@pension.example
page: /change-password/acc-1001
steps:
  - fill: Current password
    with: Not-the-one-1
  - fill: New password
    with: Chosen-one-2
  - fill: Repeat new password
    with: Chosen-one-2
  - click: Change password
  - see: Your current password is incorrect
  - fill: Current password
    with: Workbench-1!
  - click: Change password
expect:
  - see: Password successfully changed!
  - mail: Your password was changed
