/** ASCII, Latin-1, and the punctuation and symbols of Windows Glyph List 4. */
const WGL4 =
	/^[ -~\u00A0-\u00FF–—―‗-„†‡•…‰′″‹›‼‾⁄€№™←-↕↨∂∆∏∑−∕∙√∞∟∩∫≈≠≡≤≥⌂⌐⌠⌡─│┌┐└┘├┤┬┴┼═-╬▀▄█▌▐░▒▓■□▪▫▬▲►▼◄◊○●◘◙◦☺☻☼♀♂♠♣♥♦♪♫]$/u;

export const isWgl4 = character => WGL4.test(character);
