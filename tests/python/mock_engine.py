"""A USI engine for the tests. Its argument says how it misbehaves, if at all."""

import sys


def answer(line: str, fault: str) -> list[str]:
    word = line.split(" ")[0]
    if word == "usi" and fault != "mute":
        return ["id name Mock", "option name Threads type spin default 1 min 1 max 8", "usiok"]
    if word == "isready":
        return ["readyok"]
    if word == "go" and fault == "crash":
        sys.exit(3)
    if word == "go" and fault == "illegal":
        return ["bestmove 1a1b"]
    if word == "go":
        info = "info depth 3 nodes 99 score mate 5 pv 7g7f 3c3d rep_draw"
        return (
            [info] if "infinite" in line or fault == "hang" else [info, "bestmove 7g7f ponder 3c3d"]
        )
    if word == "stop" and fault != "hang":
        return ["bestmove 2g2f"]
    return [line] if word == "echo" else []


if __name__ == "__main__":
    for command in sys.stdin:
        if command == "quit\n":
            break
        for reply in answer(command.strip(), "".join(sys.argv[1:])):
            print(reply, flush=True)
