title: The reset forms name what is missing
area: Sign-in
page: /forgot-password
steps:
  - click: Send code
  - see: Please enter your e-mail address
  - fill: E-mail address
    with: sanne@
  - see: Please enter a valid email address
  - fill: E-mail address
    with: client@pension.example
  - click: Send code
  - click: Reset password
expect:
  - see: Six digit verification code missing.
