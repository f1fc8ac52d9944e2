title: Resizing a berth in place
kep-number: 134
owning-sig: sig-node
status: implementable
milestone:
  alpha: v2.3
  beta: v2.4
  stable: v2.6
feature-gates:
  - name: InPlaceBerthResize
