title: Kubernetes
accent: '#326ce5'
repository: https://github.com/kubernetes/kubernetes
# Its version skew policy forbids skipping one.
oneMinorAtATime: true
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
# What a release is built with or ships. Their versions are read from the notes.
components:
  - { name: Go, aliases: golang, except: [Go SDK, go client] }
  - { name: etcd, except: etcd client }
  - CoreDNS
  - pause
  - { name: CNI plugins, aliases: CNI }
  - { name: cri-tools, aliases: crictl }
ownPackages:
  - k8s
  - k8s.io/kubernetes
  - k8s.io/apiserver
  - k8s.io/apimachinery
  - k8s.io/client-go
  - k8s.io/controller-manager
  - k8s.io/kube-apiserver
  - k8s.io/kube-controller-manager
  - k8s.io/kube-proxy
  - k8s.io/kube-scheduler
  - k8s.io/kubeadm
  - k8s.io/kubectl
  - k8s.io/kubelet
credits:
  gates:
    name: The Kubernetes Authors' feature gate reference
    url: https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates/
    license: CC BY 4.0
    licenseUrl: https://creativecommons.org/licenses/by/4.0/
  apiRemovals:
    name: Fairwinds' Pluto
    url: https://github.com/FairwindsOps/pluto
    license: Apache 2.0
    licenseUrl: https://www.apache.org/licenses/LICENSE-2.0
  vulnerabilities:
    name: Kubernetes' CVE feed in OSV
    url: https://github.com/kubernetes-sigs/cve-feed-osv
    license: Apache 2.0
    licenseUrl: https://www.apache.org/licenses/LICENSE-2.0
  proposals:
    name: Kubernetes Enhancement Proposals
    url: https://github.com/kubernetes/enhancements
    license: Apache 2.0
    licenseUrl: https://www.apache.org/licenses/LICENSE-2.0
    link: https://kep.k8s.io/{id}
  cherryPicks:
    name: the merge commits of kubernetes/kubernetes
    url: https://github.com/kubernetes/kubernetes
sources:
  # Each release's notes are committed to the default branch as well as to its own.
  - git: https://github.com/kubernetes/kubernetes
    files: CHANGELOG/CHANGELOG-*.md
  - krel: https://dl.k8s.io/release/release-notes-index.json
  # krel's index begins in December 2020.
  - git: https://github.com/kubernetes-sigs/release-notes
    files: src/assets/release-notes-1.{14,15,16,17,18,19}.*.json
    tagDates: false
  - endOfLife: kubernetes
  - git: https://github.com/kubernetes/website
    records: content/en/docs/reference/command-line-tools-reference/feature-gates/*.md
  - git: https://github.com/FairwindsOps/pluto
    records: versions.yaml
  - git: https://github.com/kubernetes-sigs/cve-feed-osv
    records: vulns/*.json
  - git: https://github.com/kubernetes/enhancements
    records: keps/**/kep.yaml
  # A source of its own, so that the notes arrive even if the long download of the history fails.
  - git: https://github.com/kubernetes/kubernetes
    files: []
    tagDates: false
    cherryPicks: true
