title: Tidal preemption
kep-number: 112
owning-sig: sig-scheduling
status: implemented
milestone:
  alpha: v2.1
  beta: v2.2
  stable: v2.4
feature-gates:
  - name: TidalPreemption
