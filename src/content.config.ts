// For astro.config.mjs. The command line writes a file like this one for the paths that it is given.
import { defineCollection } from 'astro:content';
import { changelogLoader } from './astro/loader';

export const collections = {
  releases: defineCollection({ loader: changelogLoader({ paths: ['content'] }) }),
};
