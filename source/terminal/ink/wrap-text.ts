/** Stands in for Ink's own, which keeps every text that it has ever wrapped. Screens wrap and shorten their own text. */
export default function wrapText(text: string): string {
	return text;
}
