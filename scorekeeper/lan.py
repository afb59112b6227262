"""Finds the address at which phones on the same Wi-Fi can reach this machine."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

# Parts of the names of adapters that lead to containers, virtual machines and VPNs.
VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "lxc"),
    *("podman", "vpn", "tun", "tap", "wg", "wireguard", "tailscale", "zerotier", "zt", "ppp"),
)


def lan_address(adapters: Iterable[ifaddr.Adapter] | None = None) -> str | None:
    """The likeliest of them. None when there is no network."""
    return next(iter(lan_addresses(adapters)), None)


def lan_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """Likeliest first. They are read from the adapters, never by opening a socket."""
    candidates = [
        (any(part in adapter.nice_name.lower() for part in VIRTUAL), IPv4Address(ip.ip))
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for virtual, address in candidates
        if not address.is_loopback and not address.is_link_local
    )
    return list(dict.fromkeys(str(address) for *_, address in ranked))


def is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
