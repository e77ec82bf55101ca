import type {NetworkInterfaceInfo} from 'node:os';

type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]>;

/** Networks that exist only inside this machine, for its containers and virtual machines. Windows may not say so by name. */
const virtual = {
	name: /^(vboxnet|vmnet|docker|br-|veth|virbr|lx[cd]br|podman|cni|bridge\d)|virtualbox|vmware|wsl|default switch/i,
	mac: /^(0a:00:27|00:50:56:c0)/,
	address: /^192\.168\.56\./,
};
const tunnel = /^(u?tun|tap|wg|zt|ppp|tailscale)|vpn|zerotier|wireguard/i;

/** 100.64.0.0/10, which Tailscale and its like hand out. */
const SHARED_SPACE = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./;

/** This machine's addresses on VPNs. */
export function vpnAddresses(interfaces: Interfaces): string[] {
	return Object.entries(interfaces).flatMap(([name, list = []]) =>
		list.flatMap(({address, family}) =>
			family === 'IPv4' && (SHARED_SPACE.test(address) || tunnel.test(name)) ? address : [],
		),
	);
}

/** This machine's addresses, the one that a friend on its network can most likely reach first. */
export function likelyAddresses(interfaces: Interfaces, hasIpv6: boolean): string[] {
	const ranked = Object.entries(interfaces).flatMap(([name, list = []]) =>
		list.flatMap(({address, family, internal, mac}) => {
			// A link-local IPv6 address needs the name of the friend's own interface.
			if (internal || (family === 'IPv6' && (!hasIpv6 || /^fe[89ab]/i.test(address)))) return [];
			const isVirtual = virtual.name.test(name) || virtual.mac.test(mac) || virtual.address.test(address);
			// A machine gives itself such an address when no network has answered.
			const isSelfAssigned = address.startsWith('169.254.');
			const drawbacks = [isVirtual, isSelfAssigned, tunnel.test(name) || SHARED_SPACE.test(address), family === 'IPv6'];
			return {address, isVirtual, rank: drawbacks.reduce((sum, hasDrawback) => 2 * sum + Number(hasDrawback), 0)};
		}),
	);
	if (ranked.every(({isVirtual}) => isVirtual)) return [];
	return ranked.sort((one, other) => one.rank - other.rank).map(({address}) => address);
}
