title: A wrong password is refused
area: Sign-in
page: /login
steps:
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Not-the-one-1
  - click: Sign in
expect:
  - see: The username or password is incorrect
  - url: /login
