/** A proposal is numbered as its tracking issue is. Early ones were files named by a date or a serial number. */
export const PROPOSAL_ADDRESS =
  /https?:\/\/(?:(?:kep|features)\.k8s\.io\/|[\w./-]{1,60}\/(?:enhancements|features)\/issues\/|[\w./-]{1,120}\/keps\/(?:[a-z][\w-]*\/){1,2}(?=\d+-[\w-]+(?![\w.-])))([1-9]\d{0,4})\b[^\s"<]*/g;

/** The number of the proposal at an address. If a note links there, the site has its page. */
export const proposalAt = (url: string): string | undefined => [...url.matchAll(PROPOSAL_ADDRESS)][0]?.[1];
