"""`MinesweeperWidget`: the referee of a browser's requests, and what it tells the browser."""
