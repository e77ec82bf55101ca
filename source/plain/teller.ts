import {isDeepStrictEqual} from 'node:util';
import {isOffered} from '../client/offers.js';
import {isOwnTurn, seatsOf} from '../client/table.js';
import {timeLeftUntil} from '../client/wording.js';
import {type LinePort, printAll, type Question} from '../core/dialogue.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import {resultLine} from '../core/standing.js';
import {inPlay} from '../core/view.js';
import {type Message, msg, sentences} from '../messages/message.js';
import type {Translate} from '../messages/translate.js';
import type {FeedLine, PartySnapshot, Snapshot, TableSnapshot} from '../protocol/snapshot.js';
import {namesOf} from '../table/setup.js';
import {itemAt} from '../utils/lists.js';
import {titleLine} from './replay.js';
import {
	arrivalLines,
	feedSentence,
	openHandLines,
	planLine,
	printableView,
	resultPrompt,
	seatRequestLines,
	startPrompt,
} from './sentences.js';

/** A move that is being asked for. */
export interface Asking {
	readonly seat: number;
	/** An `aside` is out of turn, where a line need not be a move. Turn by turn, a `jump` holds the game up. */
	readonly kind: 'turn' | 'aside' | 'jump';
	readonly first: Question;
	/** The first, or a further one: for a wild's colour, say. */
	question: Question;
}

/** The kinds of thing that are told once, and again only when they differ. */
type Subject =
	'place' | 'game' | 'problem' | 'situation' | 'advice' | 'step' | 'turn' | 'offer' | 'requests' | 'elsewhere';

/** Turns each new snapshot into sentences: what has happened, and then what there is to do, if that is new. */
export class Teller {
	readonly #games: readonly GameDefinition[];
	readonly #port: LinePort;
	/** The reader's language, which can change. */
	t: Translate;
	readonly #ring: () => void;
	readonly #last = new Map<Subject, unknown>();
	/** The id of the last line of the feed that has been printed. */
	#told = 0;
	/** As it was last told. */
	#party: PartySnapshot | undefined;
	#asking: Asking | undefined;

	constructor(games: readonly GameDefinition[], port: LinePort, t: Translate, ring: () => void) {
		this.#games = games;
		this.#port = port;
		this.t = t;
		this.#ring = ring;
	}

	get asking(): Asking | undefined {
		return this.#asking;
	}

	print(...messages: readonly Message[]): void {
		printAll(this.#port, this.t, messages);
	}

	printFeed(lines: readonly FeedLine[]): void {
		for (const line of lines) {
			const text = this.t(feedSentence(line));
			// On a terminal the further rows of talk are indented, so that none can pass for a line of Parlor's own.
			this.#port.print((line.kind === 'talk' && this.#port.fold?.(text)) || text);
		}
	}

	/** Whether all that there is to tell is a change to the next game's settings. */
	isOnlyPlanNew({party, feed}: Snapshot): boolean {
		const told = this.#party;
		if (!party || !told || party.table || told.table || party.code !== told.code) return false;
		return !isDeepStrictEqual(party.plan, told.plan) && !feed.some(({id}) => id > this.#told);
	}

	catchUp(snapshot: Snapshot): void {
		const {party, venue} = snapshot;
		this.#party = party;
		const table = party?.table;
		if (this.#isNews('place', [venue, party?.code])) this.print(...arrivalLines(snapshot, this.#games));
		const game = [party?.kind, party?.code, table?.number];
		const isNewGame = this.#isNews('game', game);
		this.#tellUnread(snapshot.feed, table, isNewGame);
		const problem = table?.saving?.problem;
		if (this.#isNews('problem', problem) && problem) this.print(msg('line.notSaved', {problem}));
		const requests = party ? seatRequestLines(party) : [];
		if (this.#isNews('requests', requests)) this.print(...requests);
		const isDueElsewhere = party !== undefined && isOffered(party, 'nextTable') && !isOwnTurn(table);
		if (this.#isNews('elsewhere', isDueElsewhere) && isDueElsewhere) this.print(msg('line.typeNext'));

		const seats = table && seatsOf(table);
		const plan = party && !table ? planLine(party, gameCalled(party.plan.game, this.#games)) : undefined;
		if (!this.#isNews('situation', [game, table?.version, table?.jumper, seats, plan, plan && party?.isHost])) return;
		const advice = party && plan && startPrompt(party);
		const isAdviceNew = this.#isNews('advice', [game, advice]);
		const isHalfAnswered =
			!this.#isNews('step', [game, table?.step, seats]) && this.#asking?.question !== this.#asking?.first;
		// Somebody else's call must not cost a wild the colour that is being typed for it.
		if (isHalfAnswered && table?.lastMover !== this.#asking?.seat && party?.kind === 'shared') return;
		this.#asking = undefined;
		if (party && table) this.#prompt(party, table);
		else if (plan && advice) this.print(plan, ...(isAdviceNew ? [advice] : []));
	}

	/** Remembers the value, and says whether it differs from the last for that subject. */
	#isNews(subject: Subject, value: unknown): boolean {
		const isSame = isDeepStrictEqual(this.#last.get(subject), value);
		this.#last.set(subject, value);
		return !isSame;
	}

	#tellUnread(feed: readonly FeedLine[], table: TableSnapshot | undefined, isNewGame: boolean): void {
		const unread = feed.slice(feed.findLastIndex(({id}) => id <= this.#told) + 1);
		this.#told = unread.at(-1)?.id ?? this.#told;
		// What was said before a game began comes before its title.
		const opening = unread.findIndex(
			({kind, game}) => kind === 'missed' || (kind === 'move' && game === table?.number),
		);
		this.#tell(unread.splice(0, opening < 0 ? unread.length : opening));
		if (table && isNewGame)
			this.print(sentences(titleLine(gameCalled(table.game, this.#games), table), msg('line.typeHelp')));
		this.#tell(unread);
	}

	#tell(lines: readonly FeedLine[]): void {
		if (lines.some(({kind}) => kind === 'nudge' || kind === 'operator')) this.#ring();
		this.printFeed(lines);
	}

	#prompt(party: PartySnapshot, table: TableSnapshot): void {
		const {game, number, turn, views, view, seats, outcome, interval, jumper} = table;
		const definition = gameCalled(game, this.#games);
		const {narrator} = definition;
		const names = namesOf(seats);
		const isNewTurn = this.#isNews('turn', [party.code, number, turn, interval]);
		const isShared = party.kind === 'shared';
		// Read aloud, a drawn board is only noise. It is there for the asking.
		const unlessDrawn = (lines: Message[]): Message[] => (isShared && narrator.isDrawn ? [] : lines);
		const own = outcome || (isShared && interval !== undefined) ? undefined : views[turn];
		const askOutOfTurn = (seat: number, kind: Asking['kind']): Message | undefined => {
			const first = views[seat] && narrator.askOutOfTurn?.(views[seat], names);
			if (first) this.#asking = {seat, kind, first, question: first};
			return first && this.t(first.prompt) !== '' ? first.prompt : undefined;
		};
		// An offer that was interrupted by a turn of their own is news again.
		if (own || interval !== undefined) this.#last.delete('offer');

		if (jumper !== undefined) {
			if (jumper === 'bot') return;
			const prompt = askOutOfTurn(jumper, 'jump');
			if (!prompt) return;
			this.#port.print('');
			this.print(msg('line.mayJump', {name: itemAt(names, jumper), prompt}));
		} else if (own && !outcome) {
			const first = narrator.ask(inPlay(own), names);
			this.#asking = {seat: turn, kind: 'turn', first, question: first};
			// After a call the table is as it was.
			const isAfterCall = isShared && table.step !== table.version && !isNewTurn;
			if (!isShared) this.#port.print('');
			if (party.plan.isSlow && isNewTurn && table.deadline !== undefined) {
				this.print(msg('line.timeLeft', {left: timeLeftUntil(table.deadline)}));
			}
			this.print(...openHandLines(definition, table, turn));
			this.print(
				...(isAfterCall ? [] : unlessDrawn(narrator.show(printableView(definition, table, own), names))),
				first.prompt,
			);
		} else if (outcome || interval !== undefined) {
			this.print(...unlessDrawn(narrator.showEnd(view, names)), ...(outcome ? [resultLine(outcome, names)] : []));
			if (isShared) this.print(...resultPrompt(party));
		} else if (isShared) {
			const [seat] = seatsOf(table);
			const offer = seat === undefined ? undefined : askOutOfTurn(seat, 'aside');
			if (isNewTurn && !seats[turn]?.bot) this.print(msg('line.waitingFor', {name: itemAt(names, turn)}));
			if (this.#isNews('offer', offer) && offer) this.print(offer);
		}
	}
}
