"""The local app for instructors."""
