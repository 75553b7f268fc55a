name: lead
version: 1.0.0

network:
  authentication:
    scheme: bearer

crewline:
  command: [node, main.mjs]
