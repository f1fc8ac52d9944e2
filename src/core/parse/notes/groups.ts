import { slug } from 'github-slugger';
import { NO_SIG } from '../../urls';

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
  ...SIG_NAMES.map((name): [string, string] => [slug(name), name]),
  ['ibmcloud', 'IBM Cloud'],
]);
const SIG_ALIASES = new Map([
  ['multi-cluster', 'multicluster'],
  ['ibm-cloud', 'ibmcloud'],
  ['vsphere', 'vmware'],
  ['networking', 'network'],
  ['cloud-providers', 'cloud-provider'],
]);
const MOST_CHARACTERS = 48;

/** A name as a short, lower-case segment of a path. Empty if it has no letter or digit. */
export function toSlug(name: string): string {
  const words =
    name
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll('++', 'pp')
      .replace(/(?<=\b[a-z])#(?!\w)/g, 'sharp')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return words
    .join('-')
    .slice(0, MOST_CHARACTERS)
    .replace(/[-\p{Surrogate}]+$/u, '');
}

function sigSlug(name: string): string {
  const written = toSlug(name).replace(/^(?:.*-)?sig-/, '');
  return SIG_ALIASES.get(written) ?? written;
}

/** The SIG that a heading such as "SIG Node" or "Storage" names. Not "SIG CLI introduces kubectl debug". */
export function sigOfHeading(title: string): string | null {
  const name = title.replace(/ \(.*/, '');
  return SIG_LABELS.has(sigSlug(name)) || /^SIG[ -]\w+(?: [A-Z]\w+)?$/.test(name) ? name : null;
}

/** The SIGs, scopes or components of one file, and how it spells them. */
export class Groups {
  readonly #labels = new Map<string, string>();
  readonly #lists = new Map<string, string[]>();

  #add(id: string, label: string): string[] {
    if (!id) return [];
    const safe = id === NO_SIG ? `${id}-group` : id;
    if (!this.#labels.has(safe))
      this.#labels.set(
        safe,
        label
          .trim()
          .slice(0, 2 * MOST_CHARACTERS)
          .toWellFormed(),
      );
    return [safe];
  }

  #sig(name: string): string[] {
    const id = sigSlug(name);
    const written = name.replace(/^.*\bsig[ -]/i, '');
    const label = /[A-Z]/.test(written)
      ? written
      : written.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
    return this.#add(id, SIG_LABELS.get(id) ?? label);
  }

  /** The slugs of a list such as "API Machinery, Apps, and SIG Node". */
  sigs(list: string): string[] {
    const slugs = this.#lists.get(list) ?? list.split(/,| and | (?=sig-)/).flatMap((name) => this.#sig(name));
    this.#lists.set(list, slugs);
    return slugs;
  }

  /** The slug of a scope or component. */
  named(name: string): string[] {
    return this.#add(toSlug(name), name);
  }

  labelsOf(slugs: string[]): Record<string, string> {
    return Object.fromEntries(slugs.map((id) => [id, this.#labels.get(id) ?? id]));
  }
}
