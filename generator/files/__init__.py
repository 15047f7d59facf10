"""The files that users bring, and the folders that we write."""
