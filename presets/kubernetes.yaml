title: Kubernetes
accent: '#326ce5'
repository: https://github.com/kubernetes/kubernetes
# What kubectl accepts for a resource, and what people write in issues.
shortNames:
  apf: priority and fairness
  ccm: cloud-controller-manager
  cj: CronJob
  cm: ConfigMap
  crd: CustomResourceDefinition
  csr: CertificateSigningRequest
  dra: DynamicResourceAllocation
  ds: DaemonSet
  ep: Endpoints
  hpa: HorizontalPodAutoscaler
  ing: Ingress
  k8s: Kubernetes
  kcm: kube-controller-manager
  lb: LoadBalancer
  netpol: NetworkPolicy
  ns: Namespace
  pdb: PodDisruptionBudget
  psa: PodSecurityAdmission
  psp: PodSecurityPolicy
  pv: PersistentVolume
  pvc: PersistentVolumeClaim
  rc: ReplicationController
  rs: ReplicaSet
  sa: ServiceAccount
  sc: StorageClass
  ssa: server-side apply
  sts: StatefulSet
  svc: Service
  vap: ValidatingAdmissionPolicy
sources:
  # Each release's notes are committed to the default branch as well as to its own.
  - git: https://github.com/kubernetes/kubernetes
    files: CHANGELOG/CHANGELOG-*.md
  - krel: https://dl.k8s.io/release/release-notes-index.json
  - endOfLife: kubernetes
