/** Hosts whose first folder names who publishes a module. */
const FORGES = new Set(['github.com', 'gitlab.com', 'bitbucket.org', 'codeberg.org']);

/** Who publishes a module: "github.com/prometheus", "k8s.io", "@babel". Their modules share a page. */
export function ownerOf(module: string): string {
  const [host = '', account] = module.toLowerCase().split('/');
  if (account && FORGES.has(host)) return `${host}/${account}`;
  return account === undefined && !host.includes('.') ? host.charAt(0) : host;
}

/** The owner's page, under /dependencies/. The prefix keeps any name from being empty or hidden. */
export const ownerSlug = (module: string): string =>
  `from-${ownerOf(module)
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 80)}`;
