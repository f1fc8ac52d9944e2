import { toSlug, type Group } from '../notes/groups';

/** Kubernetes' SIGs past and present, which its older changelogs name in headings without the word "SIG". */
const SIG_NAMES = [
  ...['API Machinery', 'Apps', 'Architecture', 'Auth', 'Autoscaling', 'AWS', 'Azure', 'Big Data', 'CLI'],
  ...[
    'Cloud Provider',
    'Cluster Lifecycle',
    'Contributor Experience',
    'Docs',
    'etcd',
    'GCP',
    'Instrumentation',
  ],
  ...['K8s Infra', 'Multicluster', 'Network', 'Node', 'OpenStack', 'Release', 'Scalability', 'Scheduling'],
  ...['Security', 'Service Catalog', 'Storage', 'Testing', 'UI', 'VMware', 'Windows'],
];
const SIG_LABELS = new Map([
  ...SIG_NAMES.map((name): [string, string] => [toSlug(name), name]),
  ['ibmcloud', 'IBM Cloud'],
]);
const SIG_ALIASES = new Map([
  ['multi-cluster', 'multicluster'],
  ['ibm-cloud', 'ibmcloud'],
  ['vsphere', 'vmware'],
  ['networking', 'network'],
  ['cloud-providers', 'cloud-provider'],
]);
const ACRONYM = /^(?:api|pm|wg)$/;

function sigSlug(name: string): string {
  const written = toSlug(name).replace(/^(?:.*-)?sig-/, '');
  return SIG_ALIASES.get(written) ?? written;
}

/** SIGs are spelt in many ways over the years, so the label is made from the slug. */
function sigNamed(name: string): Group {
  const slug = sigSlug(name);
  const spell = (word: string): string =>
    ACRONYM.test(word) ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
  return { slug, label: SIG_LABELS.get(slug) ?? slug.split('-').map(spell).join(' ') };
}

/** The SIGs of a list such as "API Machinery, Apps, and SIG Node". */
export const sigsIn = (list: string): Group[] =>
  list
    .replace(/ \(.*/, '')
    .split(/,| and | (?=sig-)/)
    .map(sigNamed);

/** Whether a heading such as "SIG Node" or "Storage" names a SIG. Not "SIG CLI introduces kubectl debug". */
export function isSig(title: string): boolean {
  const name = title.replace(/ \(.*/, '');
  return SIG_LABELS.has(sigSlug(name)) || /^SIG[ -]\w+(?: [A-Z]\w+)?$/.test(name);
}
