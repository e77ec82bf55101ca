import {join} from 'node:path';
import {type Avatar, type AvatarMemory, freeAvatar} from '../core/avatar.js';
import {refusalOf, refuse, SaveError} from '../core/errors.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {Level} from '../core/levels.js';
import {checkName, freeName, repairName} from '../core/names.js';
import type {Rules} from '../core/rule-book.js';
import type {Language} from '../messages/languages.js';
import {type Message, msg} from '../messages/message.js';
import type {Venue} from '../party/commands/handler.js';
import {execute} from '../party/commands/index.js';
import {trainerOf} from '../party/commands/puzzles.js';
import {beforeGame, type Evening, type Plan, withoutLeavers} from '../party/evening.js';
import {clientOf} from '../party/local-client.js';
import {Member} from '../party/member.js';
import type {PartyOptions} from '../party/options.js';
import {Party} from '../party/party.js';
import {newPlan, withRules} from '../party/plan.js';
import {newPerson} from '../party/seating.js';
import type {OpenGame, PartyRecord} from '../party/store.js';
import {keepTime} from '../party/time/waiting.js';
import type {Client} from '../protocol/client.js';
import {Trainer, type Training} from '../puzzles/trainer.js';
import type {RatingChange} from '../records/rating.js';
import {type Overrides, Preferences} from '../settings/preferences.js';
import {ifPossible, joinWarnings} from '../storage/errors.js';
import {Archive} from '../storage/games/archive.js';
import {gameIdOf} from '../storage/games/format.js';
import {type Records, readRecords} from '../storage/games/records.js';
import {EveningStore} from '../storage/parties/evening-store.js';
import {ProgressFile} from '../storage/settings/progress-file.js';
import {Settings} from '../storage/settings/settings.js';
import {type Branch, whyNotBranch} from '../table/branch.js';
import {opponents, rungOf} from '../table/ladder.js';
import type {ReadonlyLog} from '../table/log.js';
import {botName, type Choices, type Entrant, namesOf, type Setup} from '../table/setup.js';
import type {Table} from '../table/table.js';
import {newSeed} from '../utils/random.js';
import {inSlices, type Work} from '../utils/slices.js';
import {ownerAmong, renamed} from './owner.js';
import {partingWords} from './parting.js';

interface HomeOptions extends Pick<PartyOptions, 'games' | 'clock' | 'pace' | 'isTurnByTurn' | 'seed' | 'onError'> {
	readonly folder: string;
	readonly isSaving: boolean;
	/** Whoever is at the keyboard, until they say otherwise. */
	readonly username: string;
	readonly overrides?: Overrides;
	/** The language until one is chosen. */
	readonly locale?: Language;
	/** Whether the output goes to a program, for which the stored choice of language does not count. */
	readonly isPiped?: boolean;
}

/** Play at one keyboard: the one party, and the files of saved games, settings, records and puzzles. */
export class Home implements Venue {
	readonly archive: Archive;
	readonly settings: Settings;
	readonly preferences: Preferences;
	readonly client: Client;
	/** For the avatar of the keyboard's owner, under whatever name they have. */
	readonly avatarMemory: AvatarMemory = {
		recall: () => this.avatarOf(this.#member.name),
		remember: avatar => this.settings.rememberAvatar(this.#member.name, avatar),
	};
	readonly #options: HomeOptions;
	readonly #member: Member;
	readonly #evenings: EveningStore;
	readonly #progress: ProgressFile;
	#party: Party | undefined;
	/** The party's plan as it was at the last change, to tell whether the next changes it. */
	#plan: Plan | undefined;
	/** The current table. An earlier one is kept if it could not be saved, so that `leave` can say so. */
	#table: Table | undefined;
	/** The user's previous name, while the evening still has it. A rename waits until the game in progress is over. */
	#formerName: string | undefined;
	/** False while the party is open only to finish a resumed game, which does not make its evening the current one. */
	#isTonight = true;
	/** Warnings about the settings, evening and progress files. They are read at start-up, since play overwrites those. */
	#problem: Message | undefined;

	constructor(options: HomeOptions) {
		const {folder, games, isSaving, username} = options;
		this.#options = options;
		this.archive = new Archive(join(folder, 'games'), options);
		this.settings = new Settings(join(folder, 'settings.json'), games, isSaving);
		this.#evenings = new EveningStore(join(folder, 'evening.json'), games, isSaving);
		this.#progress = new ProgressFile(join(folder, 'progress.json'), isSaving);
		this.#member = new Member({username, fingerprint: 'keyboard', avatarMemory: () => this.avatarMemory});
		this.client = clientOf(this.#member, this);
		const chosen = {...this.settings.readPreferences(), ...(options.isPiped && {language: undefined})};
		this.preferences = new Preferences(
			chosen,
			options.overrides,
			changes => this.settings.savePreferences(changes),
			options.locale,
		);
		// The user can also change their name while hosting, and the local member must follow.
		const takeName = (): void => this.#member.rename(this.preferences.get('name') ?? this.#member.name);
		this.preferences.subscribe(takeName);
		takeName();
		this.#problem = joinWarnings(this.settings.problem, this.#evenings.problem, this.#progress.problem);
		this.#tellProblem();
	}

	setName(member: Member, text: string): void {
		const name = checkName(text);
		const former = this.#formerName ?? this.#member.name;
		const person = ownerAmong(this.#party?.people ?? [], former);
		const refusal = person && refusalOf(() => execute(member, this, {type: 'rename', name: person.name, to: name}));
		if (refusal && !this.#party?.table) refuse(refusal);
		this.#formerName = person && !refusal ? undefined : former;
		// The avatar stays with its wearer, unless the new name has one of its own.
		if (!this.settings.recallAvatar(name)) this.settings.rememberAvatar(name, person?.avatar ?? this.#member.avatar);
		this.preferences.change({name});
		if (refusal) this.#member.tell(msg('home.keepsName', {name: person.name}));
		if (!this.#party) this.#renameTonight();
	}

	/** The one that is remembered for a name, or else the one that it would get first. */
	avatarOf(name: string): Avatar {
		return this.settings.recallAvatar(name) ?? freeAvatar(name);
	}

	records(onProgress?: (done: number, total: number) => void): Work<Records> {
		const {folder, isSaving} = this.#options;
		return readRecords(this.archive, {cacheFile: join(folder, 'records-cache.json'), isSaving, onProgress});
	}

	/** It adds up all saved games, since another Parlor may have added or deleted some. Their results are cached. */
	async ratingChanges(_log: ReadonlyLog, id = ''): Promise<readonly RatingChange[]> {
		try {
			return (await inSlices(this.records())).changes.get(id) ?? [];
		} catch (error) {
			// A folder that cannot be read is no reason to withhold a result.
			if (error instanceof SaveError) return [];
			throw error;
		}
	}

	newTrainer(member: Member): Trainer {
		return new Trainer({
			...this.#options,
			progress: this.#progress,
			solver: () => ({name: member.name, avatar: this.avatarOf(member.name)}),
			readGame: reference => this.archive.read(reference).log,
			isOwn: ({seats}, seat) => seat >= 0 && ownerAmong(seats, member.name) === seats[seat],
		});
	}

	/** The puzzles that are waiting today for the keyboard's owner. */
	get training(): Training {
		return trainerOf({member: this.#member, venue: this}).training;
	}

	/** Sets a mistake of a saved game as a puzzle. A refusal throws. */
	async startMistake(log: ReadonlyLog, move: number, reference: string | undefined): Promise<void> {
		const id = ifPossible(() => reference && this.archive.shortReference(reference));
		await trainerOf({member: this.#member, venue: this}).startMistake(log, move, id);
		this.#member.publish();
	}

	/** A game on the ladder. It leaves tonight's evening and the remembered set-up as they are. */
	climb(game: GameDefinition, level: Level): void {
		const {name} = this.#member;
		const {color} = opponents[level];
		const rival = {name: freeName(opponents[level].name, [name]), bot: level};
		const evening = this.#newEvening(game, [{name}, rival]);
		const people = evening.people.map(each => (each.bot ? {...each, avatar: {...freeAvatar(each.name), color}} : each));
		const plan = {...withRules(evening.plan, game, game.ladder.rules), isLadder: true};
		const party = this.#openParty({evening: {...evening, people, plan}});
		party.startGame();
		party.commit();
	}

	partyOf(member: Member): Party | undefined {
		return this.#party?.has(member) ? this.#party : undefined;
	}

	/** Gathers tonight's players, or else those of the last set-up, to choose a game. `rules` replace the remembered ones. */
	setUp(game: GameDefinition, rules?: Rules): void {
		const evening = this.#evenings.tonight() ?? this.#usualEvening(game, rules);
		const plan = {...evening.plan, game: game.id};
		const party = this.#openParty({evening: {...evening, plan: rules ? withRules(plan, game, rules) : plan}});
		party.commit();
	}

	/** A new evening, and its first game. */
	start(game: GameDefinition, {players, rules}: Choices): void {
		const evening = this.#newEvening(game, players);
		const party = this.#openParty({evening: {...evening, plan: withRules(evening.plan, game, rules)}});
		party.startGame();
		party.commit();
	}

	/** Throws `SaveError`. `warning` is shown together with any warning about the file itself. */
	resume(reference: string, warning?: Message): void {
		const {log, journal, evening: then, notice} = this.archive.resume(reference);
		const id = gameIdOf(reference);
		const now = this.#eveningSince(then, id, log);
		const evening = now
			? {...now, plan: withRules({...now.plan, game: log.setup.game.id}, log.setup.game, log.setup.rules)}
			: {...then, people: withoutLeavers(then.people, log)};
		const party = this.#openParty({evening, game: {id, setup: log.setup}}, {log, journal});
		const alert = joinWarnings(warning, notice);
		if (alert) this.#member.hear([{kind: 'alert', message: alert}]);
		// The last move is told again, as a reminder.
		this.#member.hear(log.tell(log.length).map(line => ({...line, kind: 'move', game: log.setup.number})));
		party.commit();
	}

	/** A new evening, whose first game goes on from a position of a saved one. A refusal throws. */
	playFrom(branch: Branch): void {
		refuse(whyNotBranch(branch));
		const {game, rules} = branch.log.setup;
		// The evening starts empty, because its people come from the saved game's seats.
		const evening = this.#newEvening(game, []);
		const party = this.#openParty({evening: {...evening, plan: withRules(evening.plan, game, rules)}});
		party.startFrom(branch);
		party.commit();
	}

	/** Closes the game that is on. Returns how to come back to it, or that it was not saved. */
	leave(): Message | undefined {
		const table = this.#table;
		this.#party?.disperse();
		this.#party = undefined;
		this.#renameTonight();
		if (!table?.journal?.problem) this.#table = undefined;
		return table && partingWords(table);
	}

	#tellProblem(): void {
		if (this.#problem) this.#member.hear([{kind: 'alert', message: this.#problem}]);
	}

	#renameTonight(): void {
		const former = this.#formerName;
		this.#formerName = undefined;
		const evening = former === undefined ? undefined : this.#evenings.tonight();
		if (former === undefined || !evening) return;
		const people = renamed(evening.people, former, this.#member.name);
		this.#evenings.open(evening);
		this.#evenings.update({...evening, people}, this.#evenings.withId(evening.id)?.underWay, true);
	}

	/**
	 * The latest state of a saved game's evening, which may have had more games since. This game's own result is left
	 * out, because the party counts it.
	 */
	#eveningSince(then: Evening, id: string, log: ReadonlyLog): Evening | undefined {
		const {outcome} = log.standing;
		const now = this.#evenings.withId(then.id);
		const isCounted =
			now && outcome && now.underWay?.toLowerCase() !== id.toLowerCase() && log.setup.from === undefined;
		return isCounted ? beforeGame(now.evening, log, outcome) : now?.evening;
	}

	#usualEvening(game: GameDefinition, rules: Rules | undefined): Evening {
		const evening = this.#newEvening(game, this.#usualPlayers(game, rules));
		const {hasCurtain = true, hasOpenHands} = this.settings.recall(game) ?? {};
		return {...evening, plan: {...evening.plan, hasCurtain, hasOpenHands}};
	}

	#usualPlayers(game: GameDefinition, rules: Rules | undefined): Entrant[] {
		const {name} = this.#member;
		const last = this.settings.recall(game)?.players ?? [{name}];
		const isNamed = this.preferences.get('name') !== undefined;
		const players: Entrant[] = [...(isNamed ? renamed(last, repairName(this.#options.username), name) : last)];
		if (players.length === 1) {
			while (players.length < Math.min(3, game.seats.most))
				players.push({name: botName(namesOf(players)), bot: 'normal'});
		}
		// Rules from the command line take priority, so players are dropped from the end until the rules can seat the rest.
		const fewer = players.map((_, gone) => players.slice(0, players.length - gone));
		return (rules && fewer.find(({length}) => !refusalOf(() => game.ruleBook.resolve(rules, length)))) ?? players;
	}

	#newEvening(game: GameDefinition, players: readonly Entrant[]): Evening {
		const plan = this.#options.games.reduce((soFar, each) => {
			const rules = this.settings.recall(each)?.rules;
			return rules ? withRules(soFar, each, rules) : soFar;
		}, newPlan(game));
		const people = players.map(({name, bot, aids}) => ({...newPerson(name, bot), aids}));
		return {id: newSeed(), people, plan, games: 0, draws: 0};
	}

	#openParty(record: PartyRecord, opened?: OpenGame): Party {
		this.leave();
		if (!record.evening.plan.isLadder) this.#evenings.open(record.evening);
		this.#isTonight = opened === undefined;
		const party = keepTime(
			new Party(
				record,
				{...this.#options, gameStore: this.archive, avatarBook: this.settings, languageBook: this.settings},
				opened,
			),
		);
		const onChange = (): void => this.#onChange(party);
		party.events.on('changed', onChange).on('moved', onChange);
		party.events.on('gameStarted', ({log}) => {
			this.#table = party.table;
			const {isLadder, ...plan} = party.evening.plan;
			if (isLadder && rungOf(log.setup.game, log.setup.rules, log.seats)) return;
			if (isLadder) {
				// Any other game makes an ordinary evening of it.
				party.change({plan});
				this.#evenings.open(party.evening);
			}
			this.#isTonight = true;
			this.#rememberSetup(party, log.setup);
		});
		this.#party = party;
		this.#plan = party.evening.plan;
		if (opened) this.#table = party.table;
		party.admit(this.#member);
		this.#tellProblem();
		this.#problem = undefined;
		return party;
	}

	#rememberSetup(party: Party, {game, rules, players: seats}: Setup): void {
		const {hasCurtain, hasOpenHands} = party.evening.plan;
		// A seat has only the aids that its game has a use for.
		const players = seats.map(seat => ({...seat, aids: party.personOf(seat)?.aids}));
		this.settings.remember(game, {players, rules, hasCurtain, hasOpenHands});
	}

	/** Only a game makes an avatar somebody's for good, since a name in the set-up may yet be changed. */
	#rememberAvatars({people}: Party): void {
		for (const {name, bot, avatar} of people) {
			if (!bot && avatar && !this.settings.recallAvatar(name)) this.settings.rememberAvatar(name, avatar);
		}
	}

	#onChange(party: Party): void {
		// A party that has been left no longer has its table, so its evening would lack the last result.
		if (party !== this.#party) return;
		const {plan} = party.evening;
		if (party.liveTable) {
			this.#rememberAvatars(party);
			if (plan !== this.#plan) this.#rememberSetup(party, party.liveTable.log.setup);
		}
		this.#plan = plan;
		if (!plan.isLadder) this.#evenings.update(party.evening, party.liveTable && party.record.game?.id, this.#isTonight);
		if (!party.table && !this.#table?.journal?.problem) this.#table = undefined;
		if (party.members.length === 0) this.leave();
	}
}
