// For Astro's own tools, such as `astro check`. The `changebook` command passes Astro the same integration.
import { defineConfig } from 'astro/config';
import { openEdition } from './src/astro/edition';
import { changebook } from './src/astro/integration';
import { resolveInputs } from './src/io/inputs';
import { readBook, soundBook } from './src/io/read-book';

process.env.ASTRO_TELEMETRY_DISABLED = '1';

const inputs = await resolveInputs(['content']);
const book = soundBook(await readBook(inputs), inputs);

export default defineConfig({ srcDir: 'src/site', integrations: [changebook(openEdition(inputs, book))] });
