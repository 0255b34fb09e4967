title: An idle user is warned, and then signed out
area: Sign-in
description: The limit is six seconds here. Keep your hands still.
persona: none@prospect.example
page: /no-clients
config: { idleLimitMinutes: 0.1 }
expect:
  - see: You were signed out because you were not active for a while.
