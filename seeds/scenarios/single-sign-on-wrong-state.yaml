title: Single sign-on returns with a wrong state
area: Sign-in
page: /login
steps:
  - click: Use single sign-on
  - click: Return with a wrong state
expect:
  - see: csrf Attack!
