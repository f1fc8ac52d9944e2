// What `loadEngine` loads.
export { loadChangelogs } from './fill-store';
export { createIntegration } from './integration';
