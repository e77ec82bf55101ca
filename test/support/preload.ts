/** The environment in which Node runs this module before the command. */
export function preloading(code) {
	return {NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}`};
}
