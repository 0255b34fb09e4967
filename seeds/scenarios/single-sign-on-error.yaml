title: Single sign-on returns with an error
area: Sign-in
page: /login
steps:
  - click: Use single sign-on
  - click: Return with an error
expect:
  - see: 'access_denied: The user cancelled the sign-in.'
