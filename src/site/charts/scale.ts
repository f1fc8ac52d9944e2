/** A share of a chart's width as an SVG length. */
export const percent = (share: number): string => `${Number((share * 100).toFixed(2))}%`;
