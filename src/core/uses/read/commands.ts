// Names in running text: command lines, systemd units, environment files, PromQL, source code.
import { isKnownProgram } from '../../derive/effects/programs';
import type { Collector, Setting } from '../use';
import { withoutComment } from './comments';
import { baseName, programConfiguredBy } from './programs';

export const GATES_FLAG = /feature[-_]?gates?$|^enable-feature$/i;
export const API_VERSION = /(?<![\w./-])(?:[a-z][a-z\d.-]{0,80}\/)?v\d+(?:(?:alpha|beta)\d+)?(?![\w./-])/g;

/** The names in a flag's value: the gates that it sets, the plugins and API versions that it switches on. */
export function readFlagValue(
  flag: string,
  value: string,
  line: number,
  setting: Setting,
  out: Collector,
): void {
  const items = (): string[] =>
    value.split(/[,\s"']+/).flatMap((item) => /^[A-Za-z][\w-]*(?==|$)/.exec(item) ?? []);
  if (GATES_FLAG.test(flag)) for (const gate of items()) out.use('gate', gate, line, setting);
  else if (/plugins$|^controllers$|^admission-control$/.test(flag))
    for (const plugin of items()) out.use('code', plugin, line, setting);
  else if (flag === 'runtime-config')
    for (const version of value.match(API_VERSION) ?? []) out.use('api', version, line, {});
}

/** `flag` has no dashes. One such as k3s' `--kubelet-arg=max-pods=9` hands a flag on to another program. */
export function readFlag(flag: string, value: string, line: number, setting: Setting, out: Collector): void {
  const component = flag.endsWith('-arg') && programConfiguredBy(flag);
  const [, inner, innerValue = ''] = (component && /^(?:--)?([a-z][\w-]*)(?:=(.*))?/.exec(value)) || [];
  if (component && inner) return readFlag(inner, innerValue, line, { component }, out);
  out.use('flag', `--${flag}`, line, setting);
  readFlagValue(flag, value, line, setting, out);
}

/** etcd takes each of its flags from the environment too: ETCD_DATA_DIR is --data-dir. */
export function readVariable(variable: string, value: string, line: number, out: Collector): void {
  const [, flag] = /^ETCD_([A-Z\d_]+)$/.exec(variable) ?? [];
  if (flag) readFlag(flag.toLowerCase().replaceAll('_', '-'), value, line, { component: 'etcd' }, out);
}

const WORD = /&&|[|;]|\$\(|[^\s"'`|;()[\]]+/g;
const FLAG = /^(?:([\w-]+)=)?--([A-Za-z][\w.-]*)(?:=(.*))?/;
/** Words that run the command after them. */
const RUNNER =
  /^(?:sudo|exec|env|export|time|nohup|then|do|if|else|run|cmd|entrypoint|(?:ba|da)?sh|go-runner)$/i;

/** Gives the program that the line ends in, for a line that continues it. */
function readFlags(
  text: string,
  line: number,
  around: Setting,
  out: Collector,
  running?: string,
): string | undefined {
  const words = text.match(WORD) ?? [];
  let command = running;
  for (const [index, word] of words.entries()) {
    const [, assigned, flag, value] = FLAG.exec(word) ?? [];
    const variable = assigned ?? /^([\w-]+)=/.exec(word)?.[1];
    if (variable) command = programConfiguredBy(variable) ?? command;
    if (flag) {
      const next = words[index + 1] ?? '';
      const setting = command ? { ...around, component: command } : around;
      readFlag(flag, value || (next.startsWith('-') ? '' : next), line, setting, out);
    } else if (/^(?:&&|[|;]|\$\()$/.test(word)) command = undefined;
    else if (!variable || variable.startsWith('Exec')) {
      const name = baseName(word.replace(/^Exec\w*=[-@+!]*/, ''));
      const isName = /^[a-z][\w.-]*$/i.test(name) && !RUNNER.test(name);
      const isArgument =
        command !== undefined && (isKnownProgram(command.split(' ')[0] ?? '') || !isKnownProgram(name));
      const isValue = words[index - 1]?.startsWith('--') === true || /^[=:]/.test(words[index + 1] ?? '');
      if (isName && !isArgument && (!isValue || isKnownProgram(name))) command = name;
      else if (isName && command && command.length < 80) command += ` ${name}`;
    }
  }
  return command;
}

/** A colon makes it a recording rule's name, which is the user's own. */
const METRIC = /(?<![\w:.$-])[a-z][a-z\d]*(?:_[a-zA-Z\d]+)+(?![\w:(-]|\s?[=!]~?\s?["'~])/g;
const QUERY_FUNCTION = /(?<![\w:.$-])[a-z][a-z\d]*(?:_[a-z\d]+)+(?=\()/g;

export function readMetrics(text: string, line: number, out: Collector): void {
  if (!text.includes('_')) return;
  for (const name of text.match(METRIC) ?? []) out.use('metric', name, line, {});
  for (const name of text.match(QUERY_FUNCTION) ?? []) out.use('code', name, line, {});
}

const IDENTIFIER = /(?<![\w./-])[A-Za-z][\w-]*(?:[./][A-Za-z][\w-]*){0,8}/g;
const ASSIGNMENT = /(?<![\w-])([A-Z][A-Z\d_]+)=["']?([^\s"']*)/g;
const HAS_SEVERAL_WORDS = /[a-z][A-Z]|\w[_.]\w/;

export interface TextOptions {
  /** The number of a line of the text in its file. */
  lineAt: (index: number) => number;
  /** What to look for beside flags. */
  metrics: boolean;
  identifiers: boolean;
}

export function readText(text: string, options: TextOptions, setting: Setting, out: Collector): void {
  let running: string | undefined;
  let isContinued = false;
  for (const [index, whole] of text.split('\n').entries()) {
    const code = withoutComment(whole);
    if (code.trim() === '') continue;
    const line = options.lineAt(index);
    if (!isContinued && !/^[\s"']*--/.test(code)) running = undefined;
    isContinued = /\\\s*$/.test(code.slice(-20));
    if (isContinued || code.includes('--')) running = readFlags(code, line, setting, out, running);
    if (options.metrics) readMetrics(code, line, out);
    if (!options.identifiers) continue;
    for (const [, name = '', value = ''] of code.matchAll(ASSIGNMENT)) readVariable(name, value, line, out);
    for (const name of code.match(IDENTIFIER) ?? [])
      if (HAS_SEVERAL_WORDS.test(name)) out.use('code', name, line, setting);
    const [, variable = '', value = ''] = /^\s*(?:export )?([\w-]+)\s*=(.*)/.exec(code) ?? [];
    if (GATES_FLAG.test(variable) && !value.includes('--'))
      readFlagValue(variable, value, line, setting, out);
  }
}
