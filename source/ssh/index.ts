// The ways to start a server. They load together, and only when one is wanted.
export {hostHere} from './host.js';
export {serve} from './serve.js';
