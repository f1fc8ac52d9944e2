title: Kubernetes
accent: '#326ce5'
repository: https://github.com/kubernetes/kubernetes
sources:
  # Each release's notes are committed to the default branch as well as to its own.
  - git: https://github.com/kubernetes/kubernetes
    files: CHANGELOG/CHANGELOG-*.md
  - krel: https://dl.k8s.io/release/release-notes-index.json
  - endOfLife: kubernetes
