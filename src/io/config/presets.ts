import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../core/diagnostics';
import { packageRoot } from '../package';

const PRESETS = path.join(packageRoot, 'presets');

export const presetNames = (): string[] => fs.readdirSync(PRESETS).map((file) => path.parse(file).name);

export function presetFile(name: string): string {
  if (presetNames().includes(name)) return path.join(PRESETS, `${name}.yaml`);
  throw new UserError(`--preset ${name}: no such preset. Use ${presetNames().join(', ')}.`);
}
