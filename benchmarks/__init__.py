"""Speed, as ratios against a peer in the same run. `python3 run.py bench` prints them all."""
