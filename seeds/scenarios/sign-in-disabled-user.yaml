title: A disabled user cannot sign in
area: Sign-in
page: /login
steps:
  - fill: E-mail address
    with: disabled@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
expect:
  - see: User is disabled.
