"""The shipped assignments and stories."""
