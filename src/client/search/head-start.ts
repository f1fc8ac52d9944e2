// Written into the search page itself, so that the worker starts a round trip before any other script could.
import { handover, startWorker } from './start-worker';

handover.searchWorker = startWorker();
