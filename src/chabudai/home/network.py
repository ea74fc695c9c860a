"""Which of the computer's addresses the phones can reach. Nothing is sent to find out."""

import re
import socket
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import psutil

from chabudai.language import Text

LOOPBACK = "127.0.0.1"
PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""The likeliest for a home's router first."""
_WIRELESS = re.compile(r"wl|wi-?fi|en0$", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|vir|vbox|vmnet|vmware|lx[cd]|podman|cni|u?tun|tap|wg|ppp|zt|tailscale|.*vpn",
    re.IGNORECASE,
)

NO_NETWORK = Text(
    "このパソコンは家のネットワークにつながっていないので、いまはスマホから入れません。\n"
    "スマホと同じWi-Fi（スマホのテザリングでも）につなぐと、ここに新しいQRコードが出ます。",
    "This computer is on no home network, so no phone can join yet.\n"
    "Connect it to the phones' Wi-Fi, or to a phone's hotspot, and a new QR code will appear here.",
)
SEVERAL = Text(
    "ネットワークがいくつかあります。{why}ので、{chosen} を選びました。\n"
    "スマホが {others} のほうにいるなら、--host でそのアドレスを指定してください。",
    "There are several networks. Chose {chosen}, because {why}.\n"
    "If the phones are on {others}, name that address with --host.",
)
_WHY = (
    Text("ほかはVPNか仮想のものらしい", "the others look like a VPN's or a virtual machine's"),
    Text("Wi-Fiらしい", "it looks like Wi-Fi"),
    Text("家のルーターによくあるアドレスな", "it is the likeliest address for a home's router to give"),
)


class Interface(NamedTuple):
    name: str
    address: str

    def __str__(self) -> str:
        return f"{self.address} ({self.name})"


class Choice(NamedTuple):
    address: str
    remark: Text | None = None


def interfaces() -> list[Interface]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return [
        Interface(name, found.address)
        for name, addresses in psutil.net_if_addrs().items()
        for found in addresses
        if name in up and found.family == socket.AF_INET
    ]


def choose(found: Sequence[Interface]) -> Choice:
    private = sorted((one for one in found if _range_of(one) is not None), key=lambda one: (_rank(one), one))
    if not private:
        return Choice(LOOPBACK, NO_NETWORK)
    best, *others = private
    if not others:
        return Choice(best.address)
    reasons = zip(_WHY, _rank(best), _rank(others[0]), strict=True)
    why = next((text for text, ours, theirs in reasons if ours != theirs), _WHY[-1])
    return Choice(best.address, SEVERAL.fill(chosen=best, why=why, others=", ".join(map(str, others))))


def _rank(one: Interface) -> tuple[bool, bool, int | None]:
    return bool(_VIRTUAL.match(one.name)), not _WIRELESS.match(one.name), _range_of(one)


def _range_of(one: Interface) -> int | None:
    return next((index for index, range_ in enumerate(PRIVATE) if IPv4Address(one.address) in range_), None)
