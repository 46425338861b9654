"""What runs under Pyodide beside Gunbai itself."""
