// "* [BUGFIX] Scope: Text. #12", as in Prometheus and Grafana's projects.
import { tags, USUAL_PREFIXES, type PrefixRule } from '../notes/prefix';
import { isUsual, type MarkdownConvention } from './convention';
import { markdown } from './markdown';

const maturity: PrefixRule = ({ rest }) => ({ rest: rest.replace(/^\[EXPERIMENTAL\] /, '') });

export const prometheus: MarkdownConvention = {
  ...markdown,
  name: 'prometheus',
  recognises: ({ bullets }) =>
    isUsual(bullets, /^\[(?:BUGFIX|CHANGE|ENHANCEMENT|FEATURE|PERF|SECURITY)\]/, 0.3),
  prefixes: [tags, maturity, ...USUAL_PREFIXES],
};
