title: An invited user chooses a password
area: Sign-in
page: /login
steps:
  - fill: E-mail address
    with: new@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
  - see: New password required!
  - fill: New password
    with: Workbench-1!
  - fill: Repeat new password
    with: Workbench-1!
  - click: Set password and sign in
  - see: Choose a password that differs from the temporary one
  - fill: New password
    with: Chosen-one-2
  - fill: Repeat new password
    with: Chosen-one-2
  - click: Set password and sign in
expect:
  - url: /dashboard/acc-1001
  - mail: Your password was changed
    to: new@pension.example
