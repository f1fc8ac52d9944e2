// Which program a part of a file configures.
import { isKnownProgram, programsIn } from '../../derive/effects/programs';

const spaced = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|[_.-]/g, ' ');

/** "kube-apiserver" of "/usr/bin/kube-apiserver" and of "example.com/kube-apiserver-amd64:v1". */
export const baseName = (path: string): string =>
  path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/[:@].*|\.exe$/, '')
    .replace(/-(?:amd64|arm64)$/, '')
    .replace(/^.+-(?=cloud-controller-manager$)/, '');

const SETTINGS_OF =
  /^(?:kube )?(?:kubeadm )?(.*?)(?: (?:extra|additional|custom|kubeadm|config|system|node))*(?: (?:args?|arguments|flags|opts|options|config|configuration|feature gates))?$/;

/** The program whose settings a key, a kind or a variable holds: "apiServer", "KUBELET_EXTRA_ARGS". */
export function programConfiguredBy(name: string): string | undefined {
  if (name.length > 60 || !/kube|api_?-?server|scheduler|controller|etcd/i.test(name)) return undefined;
  const [, subject = ''] = SETTINGS_OF.exec(spaced(name).toLowerCase()) ?? [];
  if (subject === 'etcd') return subject;
  const called =
    { api: 'apiserver', proxy: 'kube-proxy', controller: /^kube/i.test(name) && 'kcm' }[subject] || subject;
  const isWhole = /^(?:kube\w+|kube-proxy|kcm|api ?server|scheduler|(?:cloud )?controller manager)$/.test(
    called,
  );
  return isWhole ? programsIn(called)[0] : undefined;
}

/** "kubelet" of "kubelet.service.d/10-kubeadm.conf". */
export const programOfFile = (file: string): string | undefined =>
  file
    .split('/')
    .slice(-2)
    .filter((part, index, parts) => index === parts.length - 1 || part.endsWith('.service.d'))
    .map((part) => part.replace(/^\d+-|\..*/g, ''))
    .find((name) => name !== 'kubeadm' && isKnownProgram(name));
