import { defineCollection } from 'astro:content';
import { projectLoader, releasesLoader } from '../astro/loader';
import { projectSchema, storedReleaseSchema } from '../astro/schema';

export const collections = {
  project: defineCollection({ loader: projectLoader, schema: projectSchema }),
  releases: defineCollection({ loader: releasesLoader, schema: storedReleaseSchema }),
};
