import type {Animal} from '../../core/avatar.js';
import type {Level} from '../../core/levels.js';
// Drawings for `bitmapOf`. `#` is the person's colour, and the letters are white, black, yellow and pink.

export type Face = Animal | Level;

/** Twelve pixels each way. */
export const largeFaces: Readonly<Record<Face, string>> = {
	fox: `
		#..........#
		##........##
		###......###
		############
		############
		##kk####kk##
		##kk####kk##
		w##########w
		www######www
		.www####www.
		..wwwkkwww..
		....wwww....`,
	frog: `
		.###....###.
		#www#..#www#
		#wkw####wkw#
		#wkw####wkw#
		############
		############
		############
		#k########k#
		##k######k##
		###kkkkkk###
		.##########.
		..########..`,
	owl: `
		#..........#
		##.######.##
		############
		#wwww##wwww#
		#wkkw##wkkw#
		#wkkw##wkkw#
		#wwwwyywwww#
		#####yy#####
		############
		.#w#w##w#w#.
		.##########.
		..yy....yy..`,
	cat: `
		.#........#.
		.##......##.
		.#p######p#.
		.##########.
		############
		##wk####kw##
		##wk####kw##
		############
		kk###pp###kk
		####k##k####
		kk###kk###kk
		..########..`,
	pig: `
		##........##
		#p#.####.#p#
		.##########.
		############
		##kk####kk##
		##kk####kk##
		###wwwwww###
		###wkwwkw###
		###wwwwww###
		############
		.##########.
		...######...`,
	penguin: `
		...######...
		..########..
		.##ww##ww##.
		.#wwwwwwww#.
		.#wkwwwwkw#.
		.#wkwwwwkw#.
		##wwyyyyww##
		##wwwyywww##
		##wwwwwwww##
		#.#wwwwww#.#
		..########..
		..yyy..yyy..`,
	lion: `
		..#.####.#..
		.##########.
		###yyyyyy###
		.#yyyyyyyy#.
		##ykyyyyky##
		##ykyyyyky##
		##yyykkyyy##
		##yywkkwyy##
		.#yywwwwyy#.
		###yyyyyy###
		.##########.
		..#.####.#..`,
	bear: `
		.##......##.
		#ww#....#ww#
		#w########w#
		.##########.
		############
		##kk####kk##
		##kk####kk##
		####wwww####
		###wwkkww###
		###wwwwww###
		.###wkkw###.
		..########..`,
	rabbit: `
		..##....##..
		.#p#....#p#.
		.#p#....#p#.
		.#p#....#p#.
		.###....###.
		.##########.
		############
		##kk####kk##
		############
		####wppw####
		.###wwww###.
		..###ww###..`,
	panda: `
		.##......##.
		####wwww####
		###wwwwww###
		.wwwwwwwwww.
		www##ww##www
		ww#k#ww#k#ww
		ww###ww###ww
		wwwwwwwwwwww
		wwwwwkkwwwww
		.wwwkwwkwww.
		..wwwkkwww..
		..########..`,
	easy: `
		.....yy.....
		.....##.....
		..########..
		.##########.
		.#ww####ww#.
		##wk####kw##
		############
		.#k######k#.
		.##kkkkkk##.
		.##########.
		..########..
		....####....`,
	casual: `
		....y..y....
		.....##.....
		...######...
		..#wwwwww#..
		.##wwkkww##.
		###wwkkww###
		#.#wwwwww#.#
		..########..
		..#k####k#..
		..##kkkk##..
		...######...
		..##....##..`,
	normal: `
		..y......y..
		..#......#..
		.##########.
		.#www##www#.
		##wkw##wkw##
		##www##www##
		############
		.##########.
		.#wkwkwkwk#.
		.#wkwkwkwk#.
		.##########.
		....####....`,
	tricky: `
		.y........y.
		..#..yy..#..
		...######...
		.##########.
		##www#######
		##wkw##kkk##
		##www#######
		.#######k##.
		.##kkkkk###.
		..########..
		....####....
		..########..`,
	hard: `
		y....yy....y
		#....##....#
		############
		############
		#kkkkkkkkkk#
		#kyyykkyyyk#
		#kkyykkyykk#
		#kkkkkkkkkk#
		############
		.##k#kk#k##.
		.##k#kk#k##.
		..########..`,
};

/** Seven pixels by six. */
export const smallFaces: Readonly<Record<Face, string>> = {
	fox: '#.....#/##...##/#######/#k###k#/ww###ww/..wkw..',
	frog: '.w...w./#k###k#/#######/k#####k/#kkkkk#/.#####.',
	owl: '#.....#/#######/wkw#wkw/###y###/#######/.y...y.',
	cat: '#.....#/#p###p#/#######/#k###k#/###p###/.#####.',
	pig: '##...##/.#####./#k###k#/#wwwww#/#wkwkw#/.#####.',
	penguin: '..###../.#####./#wkwkw#/#wwyww#/#wwwww#/.y###y.',
	lion: '.#####./##yyy##/#ykyky#/#yywyy#/##yky##/.#####.',
	bear: '##...##/#######/#k###k#/##www##/##wkw##/.#####.',
	rabbit: '.#...#./.#...#./.#####./#k###k#/###p###/.##w##.',
	panda: '##...##/#wwwww#/w#www#w/wkwwwkw/wwwkwww/.wwwww.',
	easy: '...y.../.#####./#w###w#/#k###k#/##kkk##/.#####.',
	casual: '..y.y../.#####./##wkw##/##www##/.#k#k#./.##k##.',
	normal: '.y...y./#######/#w###w#/#######/#kwkwk#/#######',
	tricky: 'y.....y/.#####./#w#####/#k##kk#/##kk###/..###..',
	hard: 'y..y..y/#######/kyykyyk/#######/#k#k#k#/.#####.',
};
