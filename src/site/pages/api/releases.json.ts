import type { APIRoute } from 'astro';
import { getBook } from '../../book';

export const GET: APIRoute = async () => {
  const { releases } = await getBook();
  return Response.json({
    releases: releases.map(({ version, line, prerelease, date, yanked }) => ({
      version,
      line,
      prerelease,
      date,
      yanked,
    })),
  });
};
