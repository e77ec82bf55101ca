/** Stands in for Ink's own, whose output would silently be lost. */
export default function Static(): never {
	throw new Error('<Static> writes to the scrollback, and the full screen has none. Use a <Box>.');
}
