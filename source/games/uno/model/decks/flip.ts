import {type Card, ReverseCard, SkipCard, WildCard} from '../cards.js';
import type {Side} from '../color.js';
import {DrawColorCard} from '../special-cards/draw-color.js';
import {FlipCard} from '../special-cards/flip.js';
import {SkipAllCard} from '../special-cards/skip-all.js';
import {TakeFiveCard} from '../special-cards/take-five.js';
import {TakeOneCard} from '../special-cards/take-one.js';
import {WildTakeTwoCard} from '../special-cards/wild-take-two.js';
import {type CardMaker, Deck, inEachColor, numbers} from './deck.js';
import {flipBacks} from './flip-backs.js';

function byFace(side: Side, makers: readonly CardMaker[]): Map<string, CardMaker> {
	return new Map(makers.map(make => [make().printOn(side, undefined).face, make]));
}

const lightFaces = byFace('light', [
	...inEachColor(color => [
		...numbers(color, 1, 9),
		() => new TakeOneCard(color),
		() => new SkipCard(color),
		() => new ReverseCard(color),
		() => new FlipCard(color),
	]),
	() => new WildCard(),
	() => new WildTakeTwoCard(),
]);

const darkFaces = byFace('dark', [
	...inEachColor(color => [
		...numbers(color, 1, 9),
		() => new TakeFiveCard(color),
		() => new SkipAllCard(color),
		() => new ReverseCard(color),
		() => new FlipCard(color),
	]),
	() => new WildCard(),
	() => new DrawColorCard(),
]);

/** A new card with these two faces, light side up. */
export function twoSidedCard(lightFace: string, darkFace: string): Card {
	const [light, dark] = [lightFaces.get(lightFace)?.(), darkFaces.get(darkFace)?.()];
	if (!light || !dark) throw new RangeError(`No card can have the faces ${lightFace} and ${darkFace}.`);
	// A back is never put into a game, so it keeps no colour that was named for a wild.
	return light.printOn('light', dark.printOn('dark', light)).copy();
}

/** 112 cards with two faces. */
export const flipDeck = new Deck(
	Object.entries(flipBacks).flatMap(([light, backs]) => backs.map(dark => () => twoSidedCard(light, dark))),
	{wild: 40, again: 30},
);
