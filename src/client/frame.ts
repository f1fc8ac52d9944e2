import { enhanceFrame } from './enhance-frame';

enhanceFrame();
