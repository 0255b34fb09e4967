title: The sign-in form names what is missing
area: Sign-in
page: /login
steps:
  - click: Sign in
  - see: Please enter your username and password
  - fill: Password
    with: secret
  - notSee: Please enter your username and password
  - see: Please enter your username
  - fill: E-mail address
    with: sanne
  - see: Please enter a valid email address
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: ''
expect:
  - see: Please enter your password
