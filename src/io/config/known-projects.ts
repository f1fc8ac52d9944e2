import fs from 'node:fs';
import type { ProjectConfig } from '../../core/config';
import { presetFile, presetNames } from './presets';

/**
 * What a preset knows of a project, such as its components and upgrade policy, holds for that project's notes
 * wherever they come from. Its sources and its look apply only when it is asked for.
 */
export async function knownSettingsOf(repository: string | null): Promise<ProjectConfig> {
  if (repository === null) return {};
  const isSame = (text = ''): boolean => text.toLowerCase() === repository.toLowerCase();
  // Looked for as text first, since loading the schema would slow the reading of every other project.
  const mentions = (name: string): boolean =>
    fs.readFileSync(presetFile(name), 'utf8').split(/\s/).some(isSame);
  for (const name of presetNames().filter(mentions)) {
    const preset = (await import('./load')).loadPreset(name);
    if (isSame(preset.repository)) return { ...preset, sources: undefined, accent: undefined };
  }
  return {};
}
