"""What CSV files and workbooks share: finding the header, choosing the cells, and the columns that we add."""
