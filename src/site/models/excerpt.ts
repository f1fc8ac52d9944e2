export { excerpt } from '../../core/words';
