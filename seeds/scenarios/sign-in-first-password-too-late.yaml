title: An invited user takes too long to choose a password
area: Sign-in
page: /login
steps:
  - fill: E-mail address
    with: new@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
  - see: New password required!
  - advanceClock: 4 minutes
  - fill: New password
    with: Chosen-one-2
  - fill: Repeat new password
    with: Chosen-one-2
  - click: Set password and sign in
  - see: This took too long. Go back and sign in with your temporary password again.
  - click: Back to sign in
expect:
  - see: Use the e-mail address that we invited you with.
