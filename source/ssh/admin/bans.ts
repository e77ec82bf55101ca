import * as v from 'valibot';
import {ExplainedError} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import type {Identity} from '../../party/member.js';
import type {Ban} from '../../protocol/admin.js';
import {causeOf} from '../../storage/errors.js';
import {isPresent, replaceFile} from '../../storage/files.js';
import {check, readJson} from '../../storage/json.js';
import {writeEventually} from '../../storage/retries.js';

/** With the longest names, this many still make a file that is small enough to be read back. */
export const MAX_BANS = 800;

/** People edit the file by hand, and a stray space must not lift a ban. */
const text = v.pipe(v.string(), v.trim());

const fileSchema = v.object({
	bans: v.array(v.union([v.object({name: text, fingerprint: text}), v.object({name: text, network: text})])),
});

/** Who may not come in. */
export class Bans {
	readonly #file: string | undefined;
	#bans: readonly Ban[] = [];

	/** Without a file they last until the server stops. A damaged one throws, since going on would lift every ban. */
	constructor(file: string | undefined) {
		this.#file = file;
		try {
			if (file && isPresent(file)) this.#bans = check(fileSchema, readJson(file), 'bans').bans;
		} catch (error) {
			throw new ExplainedError(msg('bans.damaged', {file: `${file}`, cause: causeOf(error)}));
		}
	}

	get all(): readonly Ban[] {
		return this.#bans;
	}

	/** Somebody with a key is not shut out for a guest who shares their address. */
	has({fingerprint, network}: Pick<Identity, 'fingerprint' | 'network'>): boolean {
		return this.#bans.some(ban => (fingerprint ? ban.fingerprint === fingerprint : ban.network === network));
	}

	add({name, fingerprint, network}: Identity): void {
		this.#save([...this.#bans, fingerprint ? {name, fingerprint} : {name, network}]);
	}

	remove(lifted: readonly Ban[]): void {
		this.#save(this.#bans.filter(ban => !lifted.includes(ban)));
	}

	#save(bans: readonly Ban[]): void {
		const file = this.#file;
		this.#bans = bans;
		if (file) writeEventually(file, () => replaceFile(file, `${JSON.stringify({bans}, undefined, '\t')}\n`, true));
	}
}
