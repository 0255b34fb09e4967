title: A client opens a page for admins
area: Errors
persona: client@pension.example
page: /user-management
expect:
  - see: You are not authorized to view that page
  - url: /dashboard/acc-1001
