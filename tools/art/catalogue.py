"""Every picture, by its path under resources/art."""

from tools.art.action_cards import action_cards
from tools.art.building_cards import building_cards
from tools.art.card_backs import card_backs
from tools.art.city.job_structures import job_structures
from tools.art.city.pictures import city
from tools.art.effects import effects
from tools.art.emblems import app_icon, save_icon
from tools.art.entry_emblems import entry_emblems
from tools.art.home import doors, home_scenes
from tools.art.icons import icons
from tools.art.people import avatars
from tools.art.perks.pictures import perks
from tools.art.playing_cards import playing_cards
from tools.art.rivals import rivals
from tools.art.scenes import scenes
from tools.art.season_scenes import season_scenes
from tools.art.structures.pictures import structures


def catalogue() -> dict[str, str]:
    folders = {
        "": {"icon": app_icon(), "save-icon": save_icon()},
        "cards/": playing_cards() | action_cards() | card_backs(),
        "structures/": structures() | building_cards() | job_structures(),
        "scene/": scenes() | home_scenes(),
        "doors/": doors(),
        "effects/": effects(),
        "avatars/": avatars(),
        "rivals/": rivals(),
        "city/": city(),
        "perks/": perks(),
        "season/": season_scenes(),
        "emblems/": entry_emblems(),
        "icons/": icons(),
    }
    return {f"{folder}{name}.svg": svg for folder, files in folders.items() for name, svg in files.items()}
