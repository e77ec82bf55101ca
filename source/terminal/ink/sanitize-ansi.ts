/** Stands in for Ink's own, which parses every text to drop control codes. Here they never become cells anyway. */
export default function sanitizeAnsi(text: string): string {
	return text;
}
