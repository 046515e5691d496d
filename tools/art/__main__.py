from bldr_desktop.shipped import shipped_path
from tools.art.catalogue import catalogue

for name, svg in catalogue().items():
    path = shipped_path("resources", "art", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(svg, encoding="utf-8", newline="\n")
