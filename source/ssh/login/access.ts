import type {AuthorizedKeys} from './authorized-keys.js';
import type {Passphrase} from './passphrase.js';

/** Who may come in. */
export type Access =
	| {readonly kind: 'open'}
	| {readonly kind: 'keys'; readonly keys: AuthorizedKeys}
	| {readonly kind: 'passphrase'; readonly passphrase: Passphrase};
