deprecated-versions:
  - version: batch.moonbarge.example/v1beta1
    kind: Job
    deprecated-in: v2.3.0
    removed-in: v2.6.0
    replacement-api: batch.moonbarge.example/v1
    replacement-available-in: v2.3.0
    component: moonbarge
