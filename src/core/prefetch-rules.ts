/**
 * Speculation rules: fetch a page while the pointer rests on its link. In the content, only the site's own links
 * start with a slash. The header also has the publisher's, so there a script marks ours.
 */
export const PREFETCH_RULES = JSON.stringify({
  prefetch: [
    {
      where: {
        selector_matches: ':is(#main a[href^="/"], [data-own]):is([href$="/"], [href*="/#"], [href*="/?"])',
      },
      eagerness: 'moderate',
    },
  ],
});

/** What a Content-Security-Policy admits them by, which is why they are the same on every site. */
export const PREFETCH_RULES_HASH = 'sha256-/DpMSfhHAyG+CI8y8zKIsLmEQPTcfmZrmHGuikMQzrQ=';
