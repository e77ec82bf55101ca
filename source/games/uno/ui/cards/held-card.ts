export interface HeldCard {
	readonly text: string;
	readonly fits: boolean;
	readonly isNew: boolean;
}

/** A card in its place in the hand. */
export interface SlotProps extends HeldCard {
	readonly isPointedAt: boolean;
	readonly hasFocus: boolean;
}
