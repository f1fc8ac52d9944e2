// "- Text @ada (#12)".
import { isUsual, type MarkdownConvention } from './convention';
import { markdown } from './markdown';

const CREDIT = /(?<!\b(?:by|thanks|thanks to)) (@[\w-]{1,39}(?:\[bot\])?) \((#\d{1,9})\)$/i;

export const releaseDrafter: MarkdownConvention = {
  ...markdown,
  name: 'release-drafter',
  // One note that ends so may as well be "Support @media (#12)".
  recognises: ({ bullets }) => isUsual(bullets, CREDIT),
  withUsualCredit: (source) => source.replace(CREDIT, ' ($2, $1)'),
};
