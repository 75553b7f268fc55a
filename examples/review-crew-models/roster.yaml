# The review crew, with Claude Code and Codex in place of the scripts. Both must be installed and signed in. From the
# git repository that holds the file:
#   crewline up path/to/review-crew-models --task "Review README.md"
roster_version: 1

members:
  - name: lead
    capsule: lead
    version: 1.0.0
    entry: true
  - name: links
    capsule: links
    version: 1.0.0
  - name: prose
    capsule: prose
    version: 1.0.0

# The reviewers can answer the lead, but cannot call each other.
reachability:
  - from: lead
    to: [links, prose]
