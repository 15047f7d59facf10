"""Clean-number statistics worksheets with exact worked keys and fair marking."""
