"""The twins' start, with an evening unit that switches on too early."""

from .facts import START, network_with

TWIN = network_with(START)
