name: prose
version: 1.0.0

exports:
  peer_tasks:
    accept: true

network:
  authentication:
    scheme: bearer

crewline:
  harness: claude
  prompt: prompt.md
