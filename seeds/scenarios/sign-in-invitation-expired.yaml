title: An invitation has expired, and no reset code can be sent
area: Sign-in
page: /login
data:
  - update: credentials
    where: { status: FORCE_CHANGE_PASSWORD }
    set: { invitedAt: '{now-8}' }
steps:
  - fill: E-mail address
    with: new@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
  - see: Your temporary password has expired.
  - click: Forgot your password?
  - click: Send code
expect:
  - see: If you were invited and have never signed in, no code is sent
