# Three scripts that review a Markdown file. They need no model. From the folder that holds the file:
#   crewline up path/to/review-crew --task "Review README.md"
roster_version: 1

members:
  - name: lead
    capsule: lead
    version: 1.0.0
    entry: true
  # One capsule serves both reviewers, and each picks its checks by its name.
  - name: links
    capsule: reviewer
    version: 1.0.0
  - name: prose
    capsule: reviewer
    version: 1.0.0

# The reviewers can answer the lead, but cannot call each other.
reachability:
  - from: lead
    to: [links, prose]
