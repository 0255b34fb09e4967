title: Other devices cannot be signed out
area: Sign-in
persona: none@prospect.example
page: /no-clients
faults:
  - match: { endpoint: GlobalSignOut }
    effect: { kind: status, status: 503 }
steps:
  - click: '*user menu'
  - click: End sessions on all devices
expect:
  - see: You are signed out here, but other devices could not be signed out.
