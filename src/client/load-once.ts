export { loadOnce } from '../core/load-once';
