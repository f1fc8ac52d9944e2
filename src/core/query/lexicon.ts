export { nameKey } from '../fold';
