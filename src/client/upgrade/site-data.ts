import { History } from '../../core/derive/upgrade/history';
import type { Catalog } from '../../core/derive/upgrade/overview';
import { part } from '../part';
import { Downloads } from './downloads';

export const catalog = JSON.parse(part(document, 'script[data-catalog]').dataset.catalog ?? '') as Catalog;
export const releaseHistory = new History(catalog.releases);
export const downloads = new Downloads(catalog);
