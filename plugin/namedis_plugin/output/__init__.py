"""Results for a terminal, a spreadsheet or a file to keep."""
