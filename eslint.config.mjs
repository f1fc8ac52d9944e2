import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const LAYERS = ['core', 'view', 'client', 'site', 'io', 'astro', 'cli'];
const PLATFORM = { regex: '^(node:|astro($|[:/]))', message: 'This layer also runs in the browser.' };
const PARSER = { regex: '(^|/)parse/', message: 'The Markdown parser must stay out of the browser.' };

/** Imports run one way: cli → astro → site → client → view → core, and the first three may use io. */
function layer(name, mayImport, ...alsoBanned) {
  const banned = LAYERS.filter((other) => other !== name && !mayImport.includes(other));
  const upwards = {
    regex: `^(\\.\\./)+(${banned.join('|')})/`,
    message: `${name} may not import that layer.`,
  };
  return {
    files: [`src/${name}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [upwards, ...alsoBanned] }] },
  };
}

export default defineConfig(
  globalIgnores(['lib', 'dist', '.dist.*', '.astro', '.changebook', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'bench/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layer('core', [], PLATFORM),
  layer('view', ['core'], PLATFORM, PARSER),
  layer('client', ['core', 'view'], PLATFORM, PARSER),
  layer('site', ['core', 'view', 'client', 'io']),
  layer('io', ['core']),
  layer('astro', ['core', 'io', 'site']),
  layer('cli', ['core', 'io', 'astro']),
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'location', 'fetch', 'process', 'Buffer'],
    },
  },
);
