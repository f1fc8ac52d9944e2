import { afterAll } from 'vitest';
import { removeScratchFolders } from '../e2e/support/command';

// Vitest stops its workers without an exit event.
afterAll(removeScratchFolders);
