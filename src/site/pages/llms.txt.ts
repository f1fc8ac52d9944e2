import { llmsText } from '../exports/discovery';
import { textRoute } from '../exports/route';

export const GET = textRoute('text/plain', llmsText);
