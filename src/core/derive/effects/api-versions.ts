import type { NameEffect } from './effect';

function partsOf(apiVersion: string): { group: string; version: string } {
  const at = apiVersion.lastIndexOf('/');
  return { group: apiVersion.slice(0, Math.max(0, at)), version: apiVersion.slice(at + 1) };
}

export const isApiVersion = (name: string): boolean => /(?:^|\/)v\d+(?:(?:alpha|beta)\d+)?$/.test(name);

/** Whether `written` can stand for `full`. Notes shorten "networking.k8s.io/v1" to "networking/v1" or "v1". */
export function abbreviates(written: string, full: string): boolean {
  const [short, long] = [partsOf(written), partsOf(full)];
  if (short.version !== long.version) return false;
  const isShortened = !short.group.includes('.') && /^[^.]+\.(?:\w+\.)?k8s\.io$/.test(long.group);
  return (
    short.group === '' ||
    short.group === long.group ||
    (isShortened && long.group.startsWith(`${short.group}.`))
  );
}

/** Notes also write a kind as its resource: "networkpolicies". */
const singular = (kind: string): string =>
  kind
    .toLowerCase()
    .replace(/ies$/, 'y')
    .replace(/(?<=ss)es$|(?<!s)s$/, '');

export const isSameKind = (a: string, b: string): boolean => singular(a) === singular(b);

export const concernsKind = ({ kinds, keptKinds = [] }: NameEffect, kind: string): boolean =>
  (kinds?.some((each) => isSameKind(each, kind)) ?? true) &&
  !keptKinds.some((each) => isSameKind(each, kind));
