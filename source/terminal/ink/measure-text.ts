// Stands in for Ink's own, which keeps every text that it has ever measured.
export {blockOf as default} from './block.js';
