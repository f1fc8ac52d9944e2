/** The file that marks a folder as a site that Changebook wrote, and so may replace. */
export const SITE_MARKER = '.changebook-site';
