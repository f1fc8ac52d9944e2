title: Moonbarge
notice: >-
  This is a sample: Moonbarge is a fictional job scheduler.
  To build the real Kubernetes site, run `npm run kubernetes`.
components: [Go]
credits:
  gates: { name: Moonbarge's list of feature gates }
  apiRemovals: { name: Moonbarge's list of API versions }
  vulnerabilities: { name: Moonbarge's OSV feed }
  proposals: { name: Moonbarge's proposals }
  cherryPicks: { name: Moonbarge's merge commits }
