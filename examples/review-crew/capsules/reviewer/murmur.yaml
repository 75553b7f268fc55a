name: reviewer
version: 1.0.0

exports:
  peer_tasks:
    accept: true

network:
  authentication:
    scheme: bearer

crewline:
  command: [node, main.mjs]
