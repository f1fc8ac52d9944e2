// The modules that src/astro/virtual-modules.ts gives to the routes.

declare module 'virtual:changebook' {
  export const hosting: import('./hosting').Hosting;
  /** The name of the host's collection of releases, or the entries themselves for a host that has none. */
  export const source: string | import('../io/reading/stored-releases').StoredRelease[];
}

declare module 'virtual:changebook/layout' {
  const HostLayout: ((props: { title: string; description: string }) => unknown) | undefined;
  export default HostLayout;
}
