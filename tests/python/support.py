import random
import sys
from pathlib import Path

import yomikiri

ROOT = Path(__file__).resolve().parents[2]
GOLD_MATES = "4k4/9/4P4/9/9/9/9/9/4K4 b G 1"


def random_position(seed: int, plies: int = 80) -> yomikiri.Position:
    chance = random.Random(seed)
    position = yomikiri.Position()
    while len(position.moves()) < plies and not position.outcome():
        position.play(chance.choice(position.legal_moves()))
    return position


def mock_engine(fault: str = "", timeout: float = 60) -> yomikiri.UsiEngine:
    script = Path(__file__).with_name("mock_engine.py")
    return yomikiri.UsiEngine(sys.executable, [script, fault], timeout=timeout)
