/** What a friend needs to get into a server. */
export interface Invitation {
	readonly address: string;
	readonly port: number;
	readonly isLoopback: boolean;
	readonly access: 'passphrase' | 'open' | 'keys';
	readonly passphrase: string | undefined;
	readonly fingerprint: string;
}

/** To the lobby, or with a code straight to that table. */
export function commandFor({address, port}: Invitation, code?: string): string {
	return code === undefined ? `ssh -p ${port} ${address}` : `ssh -t -p ${port} ${address} ${code}`;
}

/** Each step is a sentence and, on a line of its own, the text to copy. */
export function stepsOf(invitation: Invitation, code: string | undefined): (readonly [string, string?])[] {
	const {isLoopback, access, passphrase, fingerprint} = invitation;
	const ways = {
		passphrase: 'When it asks for the passphrase:',
		open: 'It needs no passphrase.',
		keys: 'Their key must be in your file of authorized keys.',
	};
	return [
		[
			isLoopback ? 'On this machine only, your friend runs:' : 'On your network, your friend runs:',
			commandFor(invitation, code),
		],
		[ways[access], passphrase],
		['The first time, ssh shows this key:', fingerprint],
	];
}
