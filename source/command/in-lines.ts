// Whatever prints lines. The full screen starts without loading any of it.

export {adminAt} from '../ssh/admin/socket.js';
export {administer, printStatus} from './admin.js';
export {hostInLines} from './host-in-lines.js';
export {listGames} from './list-games.js';
export {createLinePort, runPlain} from './plain.js';
export {statsText} from './stats.js';
