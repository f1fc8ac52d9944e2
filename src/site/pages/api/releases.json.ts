import { releasesJson } from '../../exports/api';
import { textRoute } from '../../exports/route';

export const GET = textRoute('application/json', ({ book }) => releasesJson(book));
