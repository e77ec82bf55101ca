import * as v from 'valibot';
import {repairName} from '../../../core/names.js';
import {allColorNames} from './color.js';
import {cardTexts, faces} from './decks/card-texts.js';
import {decks} from './decks/decks.js';
import type {UnoEvent} from './events.js';
import {unoSeats} from './seats.js';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Above all that a deck can come to, as a penalty or as points. */
const amount = v.pipe(whole, v.maxValue(10_000));
const seat = whole;
const place = v.pipe(whole, v.minValue(1), v.maxValue(unoSeats.most));
const name = v.pipe(v.string(), v.transform(repairName));
const face = v.picklist(faces);
const cards = v.pipe(v.array(face), v.maxLength(Math.max(...Object.values(decks).map(deck => deck.size))));
const color = v.picklist(allColorNames);
const suspect = v.object({seat, bluff: v.boolean(), hand: cards, card: v.optional(face)});
const kind = v.picklist(['play', 'color', 'draw', 'pass', 'accept', 'challenge', 'uno', 'catch', 'stop']);

export const unoEventSchema: v.GenericSchema<unknown, UnoEvent> = v.variant(
	'type',
	// The commonest come first, since they are tried in order.
	[
		v.object({type: v.literal('moved'), seat, kind, forced: v.optional(v.literal(true))}),
		v.object({type: v.literal('turnPassed'), seat}),
		v.object({type: v.literal('taken'), card: face}),
		v.object({type: v.literal('played'), seat, card: face}),
		v.object({type: v.literal('placed'), card: v.picklist(cardTexts)}),
		v.object({type: v.literal('drew'), seat, card: face}),
		v.object({type: v.literal('dealt'), seat, card: face}),
		v.object({type: v.literal('offered'), card: face}),
		v.object({type: v.literal('skipped'), seat}),
		v.object({type: v.literal('colorNamed'), color}),
		v.object({type: v.literal('reversed'), forward: v.boolean()}),
		v.object({type: v.literal('penaltyTaken'), seat}),
		v.object({
			type: v.literal('penaltyRaised'),
			seat,
			count: v.pipe(amount, v.minValue(1)),
			until: v.optional(color),
			suspect: v.optional(suspect),
		}),
		v.object({type: v.literal('unoCalled'), seat}),
		v.object({type: v.literal('exposed'), seat}),
		v.object({type: v.literal('exposureEnded')}),
		v.object({type: v.literal('caught'), seat, by: seat}),
		v.object({type: v.literal('challenged'), seat, suspect}),
		v.object({type: v.literal('handsSwapped'), seat, partner: seat}),
		v.object({type: v.literal('handsPassed')}),
		v.object({type: v.literal('roundStarted'), round: v.pipe(whole, v.minValue(1), v.maxValue(1e6)), seat}),
		v.object({type: v.literal('shuffled'), pile: v.array(face), backs: v.optional(cards)}),
		v.object({type: v.literal('gathered')}),
		v.object({type: v.literal('buried'), card: face}),
		v.object({type: v.literal('colorAsked'), reason: v.optional(v.picklist(['flip', 'roulette']))}),
		v.object({type: v.literal('roundWon'), seat, points: amount, lastLeft: v.optional(v.literal(true))}),
		v.object({type: v.literal('roundBlocked'), seat, points: amount}),
		v.object({type: v.literal('gameWon'), seat}),
		v.object({type: v.literal('jumpedIn'), seat}),
		v.object({type: v.literal('calledLate'), seat}),
		v.object({type: v.literal('calledFor'), seat}),
		v.object({type: v.literal('wentOut'), seat, place, points: amount}),
		v.object({type: v.literal('roundPlayedOut'), seat, blocked: v.optional(v.literal(true))}),
		v.object({type: v.literal('partnerScored'), seat, points: amount}),
		v.object({type: v.literal('joined'), seat, name, score: whole}),
		v.object({type: v.literal('left'), seat}),
		v.object({type: v.literal('walkover'), seat}),
		v.object({type: v.literal('turnKept'), number: v.pipe(whole, v.maxValue(9))}),
		v.object({type: v.literal('allSkipped'), seat}),
		v.object({type: v.literal('discarded'), seat, cards}),
		v.object({type: v.literal('callLapsed'), seat}),
		v.object({type: v.literal('turnedUp'), cards}),
		v.object({type: v.literal('putOut'), seat}),
		v.object({type: v.literal('flipped'), side: v.picklist(['light', 'dark']), top: face}),
	],
);
