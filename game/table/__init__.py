"""The table as geometry and gestures: numbers in, intents out. It draws and words nothing."""
