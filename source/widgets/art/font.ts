/** Five pixels tall, and as narrow as each can be. Rows are parted by slashes. */
const letters: Readonly<Record<string, string>> = {
	A: ' # /# #/###/# #/# #',
	B: '## /# #/## /# #/## ',
	C: ' ##/#  /#  /#  / ##',
	D: '## /# #/# #/# #/## ',
	E: '###/#  /## /#  /###',
	F: '###/#  /## /#  /#  ',
	G: ' ###/#   /# ##/#  #/ ## ',
	H: '# #/# #/###/# #/# #',
	I: '###/ # / # / # /###',
	J: '  #/  #/  #/# #/ # ',
	K: '# #/# #/## /# #/# #',
	L: '#  /#  /#  /#  /###',
	M: '#   #/## ##/# # #/#   #/#   #',
	N: '#  #/## #/# ##/#  #/#  #',
	O: ' ## /#  #/#  #/#  #/ ## ',
	P: '## /# #/## /#  /#  ',
	Q: ' ## /#  #/#  #/# # / # #',
	R: '## /# #/## /# #/# #',
	S: ' ##/#  / # /  #/## ',
	T: '###/ # / # / # / # ',
	U: '#  #/#  #/#  #/#  #/ ## ',
	V: '# #/# #/# #/# #/ # ',
	W: '#   #/#   #/# # #/## ##/#   #',
	X: '# #/# #/ # /# #/# #',
	Y: '# #/# #/ # / # / # ',
	Z: '###/  #/ # /#  /###',
	Æ: ' ####/# #  /#### /# #  /# ###',
	Œ: ' ####/# #  /# ## /# #  / ####',
	Ø: ' ### #/#   # /# ## #/ #   #/# ### ',
	Ð: '### / # #/## #/ # #/### ',
	Đ: '### / # #/## #/ # #/### ',
	Þ: '#  /## /# #/## /#  ',
	Ł: ' #  / ## /##  / #  / ###',
	0: '###/# #/# #/# #/###',
	1: ' # /## / # / # /###',
	2: '###/  #/###/#  /###',
	3: '###/  #/ ##/  #/###',
	4: '# #/# #/###/  #/  #',
	5: '###/#  /###/  #/###',
	6: '###/#  /###/# #/###',
	7: '###/  #/ # / # / # ',
	8: '###/# #/###/# #/###',
	9: '###/# #/###/  #/###',
	'+': '   / # /###/ # /   ',
	'-': '  /  /##/  /  ',
	'.': ' / / / /#',
	"'": '#/#/ / / ',
	_: '   /   /   /   /###',
	'!': '#/#/#/ /#',
	' ': ' / / / / ',
};

/** One letter as a picture of `#` and spaces; `undefined` if the font lacks it. */
export function letterOf(character: string): string[] | undefined {
	return Object.hasOwn(letters, character) ? letters[character]?.split('/') : undefined;
}

/** A picture for each letter, without its accents; `undefined` if the font lacks any. */
export function lettersOf(text: string): string[][] | undefined {
	const pictures = [...text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '')].map(letterOf);
	return pictures.every(picture => picture !== undefined) ? pictures : undefined;
}

/** Pictures side by side, a pixel apart. */
export function joined(pictures: readonly (readonly string[])[]): string[] {
	return (pictures[0] ?? []).map((_, row) => pictures.map(picture => picture[row]).join(' '));
}
