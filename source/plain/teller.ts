import type {LinePort, Question} from '../core/dialogue.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {resultLine} from '../core/standing.js';
import type {FeedLine, PartySnapshot, Snapshot, TableSnapshot} from '../protocol/snapshot.js';
import {namesOf} from '../table/setup.js';
import {titleLine} from './replay.js';
import {arrivalLines, feedSentence, planLine, resultPrompt, startPrompt} from './sentences.js';

/** A move that is being asked for. */
interface Asking {
	readonly seat: number;
	/** An `aside` is out of turn, where a line need not be a move. Turn by turn, a `jump` holds the game up. */
	readonly kind: 'turn' | 'aside' | 'jump';
	readonly first: Question;
	/** The first, or a further one: for a wild's colour, say. */
	question: Question;
}

/** Turns each new snapshot into sentences: what has happened, and then what there is to do, if that is new. */
export class Teller {
	readonly #games: readonly GameDefinition[];
	readonly #lines: LinePort;
	readonly #ring: () => void;
	/** The id of the last line of the feed that has been printed. */
	#told = 0;
	/** What has been introduced, and what has been prompted for. */
	#place: string | undefined;
	#game: string | undefined;
	#situation: string | undefined;
	#problem: string | undefined;
	#awaited: string | undefined;
	#offer: string | undefined;
	/** The situation but for calls. */
	#step: string | undefined;
	#advice: string | undefined;
	#asking: Asking | undefined;

	constructor(games: readonly GameDefinition[], lines: LinePort, ring: () => void) {
		this.#ring = ring;
		this.#games = games;
		this.#lines = lines;
	}

	get asking(): Asking | undefined {
		return this.#asking;
	}

	print(...lines: readonly string[]): void {
		for (const line of lines) this.#lines.print(line);
	}

	catchUp(snapshot: Snapshot): void {
		const {party, feed} = snapshot;
		const place = party ? party.code : 'lobby';
		if (place !== this.#place && place !== undefined) this.print(...arrivalLines(snapshot, this.#games));
		this.#place = place;

		const table = party?.table;
		const game = `${place} ${table?.number}`;
		const unread = feed.filter(({id}) => id > this.#told);
		this.#told = unread.at(-1)?.id ?? this.#told;
		// What was said before a game began comes before its title.
		const opening = unread.findIndex(
			line => line.kind === 'missed' || (line.kind === 'move' && line.game === table?.number),
		);
		this.#tell(unread.splice(0, opening < 0 ? unread.length : opening));
		if (table && game !== this.#game)
			this.print(`${titleLine(gameCalled(table.game, this.#games), table)} Type help for help.`);
		this.#game = game;
		this.#tell(unread);

		const problem = table?.saving?.problem;
		if (problem && problem !== this.#problem) this.print(`The game is not saved: ${problem}.`);
		this.#problem = problem;

		const next = party && !table ? planLine(party, gameCalled(party.plan.game, this.#games)) : '';
		const situation = `${game} ${table?.version} ${table?.jumper} ${Object.keys(table?.views ?? {})} ${next} ${!table && party?.isHost}`;
		if (situation === this.#situation) return;
		const advice = party && !table ? startPrompt(party) : undefined;
		const isAdviceNew = advice !== this.#advice || !this.#situation?.startsWith(game);
		this.#advice = advice;
		this.#situation = situation;
		const step = `${game} ${table?.step} ${Object.keys(table?.views ?? {})}`;
		const isHalfAnswered = step === this.#step && this.#asking?.question !== this.#asking?.first;
		this.#step = step;
		// Somebody else's call must not cost a wild the colour that is being typed for it.
		if (isHalfAnswered && table?.lastMover !== this.#asking?.seat && party?.code !== undefined) return;
		this.#asking = undefined;
		if (party && table) this.#prompt(party, table);
		else if (advice) this.print(next, ...(isAdviceNew ? [advice] : []));
	}

	#tell(lines: readonly FeedLine[]): void {
		if (lines.some(({kind}) => kind === 'missed')) this.print('A bot played for you while you were away.');
		if (lines.some(({kind}) => kind === 'nudge')) this.#ring();
		this.print(...lines.map(line => feedSentence(line, this.#lines)));
	}

	#prompt(party: PartySnapshot, table: TableSnapshot): void {
		const {game, number, turn, views, view, seats, outcome, interval, jumper} = table;
		const {narrator} = gameCalled(game, this.#games);
		const names = namesOf(seats);
		const isNewTurn = this.#awaited !== `${number} ${turn} ${interval}`;
		this.#awaited = `${number} ${turn} ${interval}`;
		const isShared = party.code !== undefined;
		// Spoken, a board is so much noise. It is there for the asking.
		const unlessDrawn = (lines: string[]): string[] => (isShared && narrator.isDrawn ? [] : lines);
		const own = turn === undefined || (isShared && interval !== undefined) ? undefined : views[turn];
		const askAside = (seat: number, kind: Asking['kind']): string | undefined => {
			const first = views[seat] && narrator.askOutOfTurn?.(views[seat], names);
			if (first) this.#asking = {seat, kind, first, question: first};
			return first?.prompt || undefined;
		};
		// An offer that was interrupted by a turn of their own is news again.
		if (own || interval !== undefined) this.#offer = undefined;
		if (jumper !== undefined) {
			const prompt = jumper === 'bot' ? undefined : askAside(jumper, 'jump');
			if (prompt) this.print('', `${names[jumper as number]}: ${prompt} An empty line plays on.`);
		} else if (own && turn !== undefined) {
			const first = narrator.ask(own, names);
			this.#asking = {seat: turn, kind: 'turn', first, question: first};
			// After a call the table is as it was.
			const isAfterCall = isShared && table.step !== table.version && !isNewTurn;
			this.print(
				...(isShared ? [] : ['']),
				...(isAfterCall ? [] : unlessDrawn(narrator.show(own, names))),
				first.prompt,
			);
		} else if (outcome || interval !== undefined) {
			this.print(...unlessDrawn(narrator.showEnd(view, names)), ...(outcome ? [resultLine(outcome, names)] : []));
			if (isShared) this.print(...resultPrompt(party));
		} else if (isShared) {
			const [seat] = Object.keys(views).map(Number);
			const offer = seat === undefined ? undefined : askAside(seat, 'aside');
			if (isNewTurn && !seats[turn ?? 0]?.bot) this.print(`Waiting for ${names[turn ?? 0]}.`);
			if (offer && offer !== this.#offer) this.print(offer);
			this.#offer = offer;
		}
	}
}
