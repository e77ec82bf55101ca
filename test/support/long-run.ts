/** `LONG_TESTS=1` asks for the full forms of the tests that `npm test` shortens for time. */
export const isLongRun = process.env.LONG_TESTS === '1';
