"""The one marker, used by everything that grades. Knows no particular topic."""
