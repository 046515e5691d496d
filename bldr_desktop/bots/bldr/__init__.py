"""BLDR's bots and its coach. All of them go by one seat's view."""

from bldr_desktop.environment import prepare_for_numpy

prepare_for_numpy()
