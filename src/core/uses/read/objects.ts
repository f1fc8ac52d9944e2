// Names in YAML and JSON: manifests, kubeadm's and the components' configuration, Helm values, rules, dashboards.
import { isKnownProgram } from '../../derive/effects/programs';
import type { Collector, Setting } from '../use';
import { API_VERSION, GATES_FLAG, readFlag, readFlagValue, readText, readVariable } from './commands';
import { baseName, programConfiguredBy } from './programs';
import { childOf, type Node } from './tree';

/** Reads a value that is a whole file, as in a ConfigMap. False if it is only text. */
export type ReadEmbedded = (node: Node, setting: Setting) => boolean;

/** Text for people, and what the API server writes of other objects. */
const PASSED =
  /^(?:description|summary|message|title|help|content|runbook\w*|legendFormat|managedFields|ownerReferences)$/;
const ARGUMENTS = /(?:args?|arguments|flags)$/i;
const QUERY = /expr|query|queries|definition|metric|regex|^record$|^match\[\]$/i;
const KUBEADM_KIND = /^(?:Cluster|Init|Join|Reset|Upgrade|Master|Node)Configuration$/;
const LABEL_KEY = /^[a-z\d-]+(?:\.[a-z\d-]+)+\/[\w.-]+$/;
/** A chart's helper that prints an API version. */
const PRINTED_VERSION = /(?:^|\bprintf? "|\}\}\s*)([a-z][a-z\d.-]*\/v\d+(?:alpha|beta)\d+)(?:"|\s*\{\{|$)/;

/** The first of a container's command, image and name that is a known program; failing that, its image. */
function programOfContainer(node: Node): string | undefined {
  const [command, args] = [childOf(node, 'command'), childOf(node, 'args')];
  if (!command && !args) return undefined;
  const image = childOf(node, 'image');
  const words = [command, ...(command?.children ?? []), ...(args?.children ?? [])]
    .flatMap((each) =>
      each?.value && /^[\w./-]+$/.test(each.value) && !each.value.startsWith('-') ? baseName(each.value) : [],
    )
    .slice(0, 6);
  const at = words.findIndex(isKnownProgram);
  if (at >= 0) return words.slice(at).join(' ');
  const names = [image?.value, image && childOf(node, 'name')?.value].flatMap((name) =>
    name && !name.includes('{{') ? baseName(name) : [],
  );
  return names.find(isKnownProgram) ?? names[0] ?? (command ? words[0] : undefined);
}

function readApiVersions(node: Node, around: Setting, out: Collector): Setting {
  const [kindNode, isReference] = [childOf(node, 'kind'), node.key?.endsWith('Ref')];
  const kind = /^[A-Z][A-Za-z\d]*$/.exec(kindNode?.value ?? '')?.[0];
  let apiVersion: string | undefined;
  for (const { key, value = '', line } of node.children) {
    if (key !== 'apiVersion' && key !== 'api_version') continue;
    // A template may offer several.
    const versions = value.replace(/\.Has "[^"]*"/g, '').match(API_VERSION) ?? [];
    for (const version of versions) out.use('api', version, line, { kind });
    if (versions.length === 0 && value.includes('{{'))
      out.problem(line, 'A template chooses this API version. Check the rendered output too.');
    apiVersion ??= versions[0];
  }
  if (!kind || !childOf(node, 'apiVersion') || isReference) return around;
  const component = KUBEADM_KIND.test(kind)
    ? 'kubeadm'
    : kind.endsWith('Configuration')
      ? programConfiguredBy(kind)
      : undefined;
  return { apiVersion, kind, component };
}

/** kubeadm, k3s and many charts write flags without dashes: as keys, as name and value, or as `name=value`. */
function readArguments({ key, children }: Node, setting: Setting, out: Collector): void {
  for (const child of children) {
    const [name, value] = [childOf(child, 'name'), childOf(child, 'value')];
    const [, bare, assigned] = (key !== 'args' && /^([a-z][\w.-]*)(?:=(.*))?$/.exec(child.value ?? '')) || [];
    const flag = (child.key ?? name?.value ?? bare)?.replace(/^--/, '');
    if (!flag || !/^[a-z][a-z\d._-]*$/.test(flag)) continue;
    const holder = child.key ? child : value;
    out.use('flag', `--${flag}`, (name ?? child).line, setting);
    readFlagValue(
      flag,
      holder?.value ?? assigned ?? '',
      holder?.textLine ?? (holder ?? child).line,
      setting,
      out,
    );
  }
}

function readGates(node: Node, setting: Setting, out: Collector): void {
  for (const { key, value, line, textLine } of [{ ...node, key: undefined }, ...node.children])
    for (const [index, text] of (key ?? value ?? '').split('\n').entries())
      readFlagValue('feature-gates', text, textLine && !key ? textLine + index : line, setting, out);
}

export function readObjects(root: Node, outer: Setting, out: Collector, readEmbedded: ReadEmbedded): void {
  function readValue(node: Node, value: string, setting: Setting, next?: Node): void {
    const { line, textLine } = node;
    const key = setting.path?.key ?? '';
    if (value.length > 40 && readEmbedded(node, setting)) return;
    // A list of arguments may give a flag's value as its next item.
    const [, flag] = (!node.key && /^--([\w.-]+)$/.exec(value)) || [];
    if (flag)
      return readFlag(flag, next?.value?.startsWith('-') ? '' : (next?.value ?? ''), line, setting, out);
    if (LABEL_KEY.test(value) && key !== 'apiVersion') out.use('field', value, line, setting);
    const [, printed] =
      (!node.key && key !== 'apiVersion' && PRINTED_VERSION.exec(value.slice(0, 300))) || [];
    if (printed) out.use('api', printed, line, {});
    if (key === 'name' && /^(?:enabled|disabled|plugins|pluginConfig)$/.test(setting.path?.parent?.key ?? ''))
      out.use('code', value, line, setting);
    if (key === 'name') readVariable(value, next?.value ?? '', line, out);
    const metrics =
      value.includes('_') && (QUERY.test(key) || /_(?:total|seconds|bytes|bucket|count|sum)\b/.test(value));
    if (metrics || value.includes('--')) {
      const lineAt = (index: number): number => (textLine ? textLine + index : line);
      readText(value, { lineAt, metrics, identifiers: false }, setting, out);
    }
  }

  function visit(node: Node, around: Setting, next?: Node): void {
    const { key, value, children } = node;
    let setting = around;
    if (key !== undefined) {
      if (PASSED.test(key) && (value !== undefined || key.endsWith('s'))) return;
      out.use('field', key, node.line, around);
      readVariable(key, value ?? '', node.line, out);
      const component = programConfiguredBy(key) ?? around.component;
      setting = {
        component,
        apiVersion: around.apiVersion,
        kind: around.kind,
        path: { key, parent: around.path },
      };
      if (GATES_FLAG.test(key)) readGates(node, setting, out);
      else if (ARGUMENTS.test(key)) readArguments(node, setting, out);
    }
    if (value) readValue(node, value, setting, next);
    if (children.length === 0) return;
    setting = readApiVersions(node, setting, out);
    const program = programOfContainer(node);
    if (program) setting = { ...setting, component: program };
    children.forEach((child, index) => visit(child, setting, children[index + 1]));
  }

  visit(root, outer);
}
