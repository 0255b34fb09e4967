title: The pool demands a reset before sign-in
area: Sign-in
page: /login
data:
  - update: credentials
    where: { userId: 00000000-0000-4000-8000-000000000001 }
    set: { status: RESET_REQUIRED }
steps:
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
  - url: /force-reset
  - click: Reset your password
  - click: Send code
expect:
  - mail: Your verification code is
    to: client@pension.example
