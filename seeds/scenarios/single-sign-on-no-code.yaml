title: Single sign-on returns without a code
area: Sign-in
page: /login
steps:
  - click: Use single sign-on
  - click: Return without a code
expect:
  - see: No code present in URL.
