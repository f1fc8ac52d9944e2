/** A text without what its addresses may hide: a token in a query, or a proxy's password. */
export const withoutSecrets = (text: string): string =>
  text.replace(/(https?:\/\/)[^\s/'"]*@/gi, '$1').replace(/(https?:\/\/[^\s?'"]*)\?[^\s'"]*/gi, '$1?…');
