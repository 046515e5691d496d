import wave

from bldr_desktop.shipped import shipped_path
from bldr_desktop.views.platform.sounds import SAMPLE_RATE
from tools.sounds.score import recordings

folder = shipped_path("resources", "sounds")
folder.mkdir(exist_ok=True)
for sound, samples in recordings().items():
    with wave.open(str(folder / f"{sound}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(samples.tobytes())
