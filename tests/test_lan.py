import pytest
from ifaddr import IP, Adapter

from scorekeeper.lan import lan_address


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
        ({"docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "192.168.178.9"}, "192.168.178.9"),
        ({"eth0": "10.1.1.1", "en0": "192.168.1.5", "en1": ("fe80::1", 0, 1)}, "192.168.1.5"),
        ({"tailscale0": "100.64.0.3"}, "100.64.0.3"),
    ],
)
def test_the_address_is_the_one_a_phone_is_likeliest_to_reach(addresses, chosen):
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
    assert lan_address(adapters) == chosen
