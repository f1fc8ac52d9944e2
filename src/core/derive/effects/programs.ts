/** Kubernetes' programs, which its notes also call by shorter names. */
const ALIASES: [program: string, pattern: string][] = [
  ['cloud-controller-manager', 'cloud[- ]controller[- ]manager|ccm'],
  ['kube-controller-manager', '(?:kube[- ])?controller[- ]?manager|kcm'],
  ['kube-apiserver', '(?:kube[- ])?api[- ]?server'],
  ['kube-scheduler', '(?:kube[- ]?)?scheduler'],
  ['kube-proxy', 'kube[- ]?proxy'],
  ['kubelet', 'kubelet'],
  ['kubeadm', 'kubeadm'],
  ['kubectl', 'kubectl'],
];

const KNOWN = new RegExp(
  String.raw`(?<![a-z\d.-])(?:${ALIASES.map(([, pattern]) => `(${pattern})`).join('|')})s?(?![a-z\d-]|\.k8s)`,
  'gi',
);

/** How other projects name their programs. */
const PROGRAM_LIKE = /^[a-z][a-z\d-]*(?:ctl|utl|tool|-(?:agent|controller|manager|operator|server))$/;

const FULL_NAMES = new Set(ALIASES.map(([program]) => program));

/** Only its full name will do for a command or an image: others have a "scheduler" too. */
export const isKnownProgram = (name: string): boolean => FULL_NAMES.has(name);

/** The known programs that a text names, by their full names. */
export function programsIn(text: string): string[] {
  if (!/kube|server|scheduler|manager|[kc]cm/i.test(text)) return [];
  return [...text.matchAll(KNOWN)].flatMap((match) => ALIASES[match.slice(1).findIndex(Boolean)]?.[0] ?? []);
}

/** The program that a label stands for, such as a note's prefix. "Windows" and "DRA" stand for none. */
export function programsCalled(label: string): string[] {
  const known = programsIn(label);
  return known.length === 0 && PROGRAM_LIKE.test(label.toLowerCase()) ? [label.toLowerCase()] : known;
}

/** kubeadm has gates of its own, and some share a name with the cluster's. All other programs share theirs. */
export const hasOwnGates = (component: string): boolean => component.startsWith('kubeadm');
