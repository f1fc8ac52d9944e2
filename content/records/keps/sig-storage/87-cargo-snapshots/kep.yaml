title: Cargo snapshots
kep-number: 87
owning-sig: sig-storage
status: implemented
milestone:
  alpha: v2.0
  beta: v2.1
  stable: v2.2
feature-gates:
  - name: CargoSnapshots
