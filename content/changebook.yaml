title: Moonbarge
notice: >-
  This is a sample: Moonbarge is a fictional job scheduler.
  To build the real Kubernetes site, run `npm run kubernetes`.
