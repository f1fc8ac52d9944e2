import type { Collector, Setting } from '../use';
import { readText } from './commands';
import { withoutBlockComments } from './comments';
import { readFlow } from './flow';
import { readObjects } from './objects';
import { programOfFile } from './programs';
import { TooDeep, type Node } from './tree';
import { readYaml } from './yaml';

type Format = 'json' | 'yaml' | 'text';

/** A manifest in a ConfigMap in a list is as deep as real files go. */
const MAX_EMBEDDING = 3;

/** By the file's name or, since pasted text has none, by how it starts. */
function formatOf(name: string, text: string): Format {
  const opening = text
    .slice(0, 20_000)
    .replace(/^[ \t]*#.*$/gm, '')
    .trimStart();
  if (/^(?:\{\s*["}]|\[\s*[{"[\]])/.test(opening) || /\.json[cl]?$/i.test(name)) return 'json';
  if (/\.(?:ya?ml|tpl|gotmpl)(?:\.\w+)?$/i.test(name)) return 'yaml';
  if (/\.(?:[cm]?[jt]sx?|py|go|tf|sh|jsonnet|libsonnet)$/i.test(name)) return 'text';
  return /^(?:---|\{\{|- |["\w./-]+:(?:\s|$))/.test(opening) ? 'yaml' : 'text';
}

function readStructure(
  format: Format,
  text: string,
  line: number,
  setting: Setting,
  out: Collector,
  depth: number,
): void {
  const root: Node = { line, children: [] };
  const fault = (format === 'json' ? readFlow : readYaml)(text, line, root);
  if (fault !== undefined && depth === 0 && !/\{\{-? *(?:if|range|with|include|toYaml)\b|\{%/.test(text))
    out.problem(fault, 'A bracket or quote has no partner, so names after it may be missed.');

  readObjects(root, setting, out, ({ key = '', value = '', line: own, textLine }, around) => {
    const inner =
      depth < MAX_EMBEDDING && /^\s*[{[]|\n/.test(value) && !/expr|query/i.test(key)
        ? formatOf(key, value)
        : 'text';
    if (inner === 'text') return false;
    // The lines of an escaped string are all one line of the file.
    const pinned: Collector = {
      use: (type, name, _, within) => out.use(type, name, own, within),
      problem: (_, message) => out.problem(own, message),
    };
    readStructure(
      inner,
      value,
      textLine ?? own,
      { component: around.component },
      textLine ? out : pinned,
      depth + 1,
    );
    return true;
  });
}

/** Finds the names in one of the user's files. A fault in it is reported, never thrown. */
export function readFile(name: string, contents: string, out: Collector): void {
  if (contents.includes('\0')) return out.problem(1, 'It is not text, so it was not read.');
  const text = contents.replace(/\r\n?/g, '\n');
  const format = formatOf(name, text);
  const setting = { component: programOfFile(name) };
  try {
    if (format !== 'text') return readStructure(format, text, 1, setting, out, 0);
    const options = { lineAt: (index: number) => index + 1, metrics: true, identifiers: true };
    readText(withoutBlockComments(text), options, setting, out);
    // A script may hold a manifest, and so may a paste that starts with something else.
    const manifest = text.search(/^[ \t]*apiVersion: /m);
    if (manifest < 0) return;
    const only: Collector = {
      use: (type, ...rest) => (type === 'metric' ? undefined : out.use(type, ...rest)),
      problem: () => undefined,
    };
    readStructure('yaml', text.slice(manifest), text.slice(0, manifest).split('\n').length, setting, only, 1);
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    out.problem(error.line, error.message);
  }
}
