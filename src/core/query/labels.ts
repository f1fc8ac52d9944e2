export { filterName, valueLabel } from '../filter/names';
