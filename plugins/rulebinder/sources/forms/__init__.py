"""What authors type. The JSON Schemas for editors are made from these classes, docstrings included."""
