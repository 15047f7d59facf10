"""What a page says, apart from any format."""
