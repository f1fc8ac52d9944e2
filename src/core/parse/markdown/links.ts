/** Where relative links lead. */
export interface LinkBases {
  linkBase?: string;
  repository: string | null;
}

/** The address in its standard form, if it is an http or https one. */
export function webAddress(url: string, base?: string): string | null {
  try {
    const { href } = new URL(url, base);
    return /^https?:/.test(href) ? href : null;
  } catch {
    return null;
  }
}

const STARTS_WITH_HOST = /^(?:www\.|[\w.-]{1,100}\.(?:com|org|net|io|dev)(?:\/|$))/i;

/** Where a link in a note leads from the site, or null if it would be dead or unsafe there. */
export function resolveLink(href: string, { linkBase, repository }: LinkBases): string | null {
  if (/^[a-z][\w+.-]*:/i.test(href)) return webAddress(href);
  if (href.startsWith('//') || STARTS_WITH_HOST.test(href))
    return webAddress(`https://${href.replace('//', '')}`);
  if (!/^[\w./]/.test(href)) return null;
  if (linkBase) return webAddress(href, linkBase);
  // A path from the root is as often one of the project's website as of its repository.
  if (!repository || href.startsWith('/')) return null;
  const path = href.replace(/^(?:\.\.?\/)+/, '');
  return webAddress(
    `${repository}${/^(?:issues|pull|wiki|releases)\//.test(path) ? '' : '/blob/HEAD'}/${path}`,
  );
}
